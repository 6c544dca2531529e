//! `whittle llc` and `whittle cc`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};

use clap::Args;
use clap::builder::RangedU64ValueParser;
use whittle::Level;
use whittle_codegen::Options;
use whittle_ir::Source;

use crate::files::{self, Failure, Input, Outcome};
use crate::opt::{Optimizer, level};

#[derive(Args)]
pub struct Llc {
    /// A file of LLVM IR.
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Where the assembly goes; by default, beside the input, ending in `.s`.
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How hard the back end tries.
    #[arg(short = 'O', value_name = "LEVEL", value_parser = level, default_value = "2")]
    level: Level,
    /// Checks each register allocation.
    #[arg(long = "verify-each", alias = "verify-machineinstrs")]
    verify_each: bool,
    /// Allocates only so many registers of each kind.
    #[arg(long, value_name = "COUNT", value_parser = RangedU64ValueParser::<usize>::new().range(3..))]
    registers: Option<usize>,
    /// The machine to compile for; by default, the module's.
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// What the machine has beyond its base, such as `+avx2`.
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// What to write.
    #[arg(long = "filetype", value_parser = ["asm"])]
    _filetype: Option<String>,
    /// Accepted for LLVM's sake: the code is always position-independent.
    #[arg(long = "relocation-model", value_name = "MODEL")]
    _relocation_model: Option<String>,
}

impl Llc {
    pub fn run(self) -> Outcome {
        let output = self.output.unwrap_or_else(|| assembly_path(&self.input));
        files::protect_input(&self.input, &output)?;
        let options = Options {
            triple: self.mtriple,
            features: self.mattr,
            effort: self.level.effort(),
            registers: self.registers,
            check: self.verify_each,
        };
        files::write(&output, &assembly(&Input::read(&self.input)?, &options)?)
    }
}

#[derive(Args)]
pub struct Cc {
    /// Files of IR or of C. Those that end in `.s`, `.o`, `.a` or `.so` go straight to the linker.
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    /// Where the result goes; by default `a.out`, or with -S a file that ends in `.s`.
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Stops at assembly.
    #[arg(short = 'S')]
    assembly_only: bool,
    /// The machine to compile for; by default, the module's.
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Lets the code use AVX2.
    #[arg(long)]
    mavx2: bool,
    #[command(flatten)]
    optimizer: Optimizer,
    /// Links with a library.
    #[arg(short = 'l', value_name = "NAME")]
    libraries: Vec<OsString>,
    /// Looks for libraries in a folder.
    #[arg(short = 'L', value_name = "FOLDER")]
    library_folders: Vec<OsString>,
    /// For C: looks for headers in a folder.
    #[arg(short = 'I', value_name = "FOLDER")]
    header_folders: Vec<OsString>,
    /// For C: defines a macro.
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    macros: Vec<OsString>,
    /// For C: the standard to follow, such as `c11`.
    #[arg(long)]
    std: Option<String>,
    /// For C: turns warnings off.
    #[arg(short = 'w')]
    no_warnings: bool,
}

impl Cc {
    pub fn run(self) -> Outcome {
        let pipeline = self.optimizer.pipeline()?;
        let (for_linker, sources): (Vec<&PathBuf>, Vec<&PathBuf>) =
            self.inputs.iter().partition(|path| has_extension(path, &["s", "o", "a", "so"]));
        let default_output = match (self.assembly_only, &sources[..], &for_linker[..]) {
            (false, ..) => PathBuf::from("a.out"),
            (true, [source], []) => {
                assembly_path(Path::new(source.file_name().unwrap_or_default()))
            }
            (true, ..) => return Err(Failure::Call("-S takes one file of IR or of C".into())),
        };
        let output = self.output.as_ref().unwrap_or(&default_output);
        self.inputs.iter().try_for_each(|input| files::protect_input(input, output))?;

        let backend = Options {
            triple: self.target.clone(),
            features: Vec::from_iter(self.mavx2.then(|| "+avx2".into())),
            effort: self.optimizer.level.unwrap_or(Level::O0).effort(),
            check: self.optimizer.instruments.verify_each,
            ..Options::default()
        };
        let mut units = Vec::new();
        for path in sources {
            let mut input = if has_extension(path, &["c"]) {
                self.front_end(path)?
            } else {
                Input::read(path)?
            };
            self.optimizer.optimize(&pipeline, &mut input)?;
            units.push(assembly(&input, &backend)?);
        }
        if self.assembly_only {
            return files::write(output, &units[0]);
        }
        let mut options: Vec<OsString> =
            for_linker.into_iter().map(|path| Path::new(".").join(path).into()).collect();
        options.extend(flagged("-L", &self.library_folders).chain(flagged("-l", &self.libraries)));
        files::note(&whittle_native::link(&units, &options, output)?);
        Ok(ExitCode::SUCCESS)
    }

    /// The IR that clang would hand to its own optimizer.
    fn front_end(&self, path: &Path) -> Result<Input, Failure> {
        let mut clang = whittle_native::clang()?;
        let optimizes = self.optimizer.level.is_some_and(|level| level != Level::O0);
        clang.args([if optimizes { "-O2" } else { "-O0" }, "-Xclang", "-disable-llvm-passes"]);
        clang.args(["-S", "-emit-llvm", "-o", "-"]).args(self.no_warnings.then_some("-w"));
        clang.args(self.target.iter().map(|triple| format!("--target={triple}")));
        clang.args(self.std.iter().map(|standard| format!("-std={standard}")));
        clang.args(flagged("-I", &self.header_folders).chain(flagged("-D", &self.macros)));
        let finished = clang.arg("--").arg(path).stderr(Stdio::inherit()).output()?;
        if !finished.status.success() {
            return Err(Failure::Input(format!(
                "error: clang could not compile {}",
                path.display()
            )));
        }
        let name = format!("{} (as IR)", path.display());
        Input::parse(Source::new(name, String::from_utf8_lossy(&finished.stdout)))
    }
}

fn assembly(Input { source, module }: &Input, options: &Options) -> Result<String, Failure> {
    whittle_codegen::compile(module, options, &whittle::slots().steps())
        .map_err(|error| Failure::at(source, &error))
}

fn assembly_path(input: &Path) -> PathBuf {
    if files::is_standard_stream(input) { input.to_path_buf() } else { input.with_extension("s") }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|&extension| path.extension() == Some(extension.as_ref()))
}

/// `flag` before each of `values`.
fn flagged(flag: &str, values: &[OsString]) -> impl Iterator<Item = OsString> {
    values.iter().flat_map(move |value| [flag.into(), value.clone()])
}
