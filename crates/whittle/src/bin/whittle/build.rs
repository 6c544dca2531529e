//! `whittle llc` and `whittle cc`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Mutex;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use whittle::Level;
use whittle_codegen::{Options, Progress, Snapshot, Stage};
use whittle_draw::{Chart, svg_document};
use whittle_ir::Source;
use whittle_native::Toolchain;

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
    /// Verifies the machine IR between stages, and checks each register allocation.
    #[arg(long = "verify-each", alias = "verify-machineinstrs")]
    verify_each: bool,
    /// Allocates only so many registers of each kind.
    #[arg(long, value_name = "COUNT", value_parser = RangedU64ValueParser::<usize>::new().range(3..))]
    registers: Option<usize>,
    /// The machine to compile for; by default, the module's.
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// Only the machine in that triple: `x86-64`, `aarch64` or `riscv64`.
    #[arg(long, value_name = "MACHINE")]
    march: Option<String>,
    /// What the machine has beyond its base, such as `+avx2`.
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// Writes machine IR, by default to standard output, as it is after `isel`, `constants`,
    /// `out-of-ssa`, `block-order`, `liveness`, `assignment` or `regalloc`.
    #[arg(long, value_name = "STAGE")]
    stop_after: Option<Stage>,
    /// What to write. `svg` draws the live intervals after `liveness` or `assignment`.
    #[arg(long, value_parser = ["asm", "svg"], default_value = "asm")]
    filetype: String,
    /// The code is always position-independent. With `pic` it can go in a shared library even if
    /// it exports what is `dso_local`.
    #[arg(long, value_name = "MODEL")]
    relocation_model: Option<String>,
}

impl Llc {
    pub fn run(self) -> Outcome {
        let needs_allocator = self.stop_after.is_some_and(Stage::needs_allocator);
        if needs_allocator && self.level == Level::O0 {
            return Err(Failure::Call(
                "-O0 keeps every value on the stack, and has no such stage".into(),
            ));
        } else if self.filetype == "svg" && !needs_allocator {
            return Err(Failure::Call(
                "-filetype=svg needs -stop-after=liveness or assignment".into(),
            ));
        }
        let default =
            if self.stop_after.is_some() { "-".into() } else { assembly_path(&self.input) };
        let output = self.output.unwrap_or(default);
        files::protect_input(&self.input, &output)?;
        let mut input = Input::read(&self.input)?;
        if self.relocation_model.as_deref() == Some("pic") {
            input.module.mark_as_library();
        }
        let triple = self.mtriple.or(input.module.triple.take());
        let options = Options {
            triple: self.march.map(|it| with_machine(triple.as_deref(), &it)).or(triple),
            features: self.mattr,
            effort: self.level.effort(),
            registers: self.registers,
            check: self.verify_each,
            ..Options::default()
        };
        input.set_target(options.triple.clone(), &options.features)?;
        let text = match self.stop_after {
            None => assembly(input, &options)?,
            Some(stage) if self.filetype == "svg" => {
                let charts = snapshots(input, &options, stage, Chart::of)?;
                svg_document(&charts.into_iter().flatten().collect::<Vec<_>>())
            }
            Some(stage) => snapshots(input, &options, stage, |it| it.listing())?.join("\n"),
        };
        files::write(&output, &text)
    }
}

/// `triple`, or else this machine's, for the machine that `-march` names.
fn with_machine(triple: Option<&str>, machine: &str) -> String {
    let triple =
        triple.filter(|it| !it.is_empty()).map_or(Toolchain::HOST.to_string(), String::from);
    let system = triple.find('-').map_or("", |dash| &triple[dash..]);
    format!("{}{system}", machine.replace('-', "_"))
}

/// What `look` makes of each function after `stage`.
fn snapshots<T: Send>(
    Input { source, module }: Input,
    options: &Options,
    stage: Stage,
    look: fn(Snapshot) -> T,
) -> Result<Vec<T>, Failure> {
    let seen = Mutex::new(Vec::new());
    let watch = |progress: Progress| match progress {
        Progress::Reached(snapshot) if snapshot.stage == stage => {
            seen.lock().unwrap().push(look(snapshot))
        }
        _ => {}
    };
    whittle::assembly(module, options, Some(&watch))
        .map_err(|error| Failure::at(&source, &error))?;
    Ok(seen.into_inner().unwrap())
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
    /// The machine to compile and link for; by default, the module's, or else this one.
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
        let pipeline = self.optimizer.pipeline(Some(Level::O0))?;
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
        let (mut units, mut triples) = (Vec::new(), Vec::from_iter(self.target.clone()));
        for path in sources {
            let mut input = if has_extension(path, &["c"]) {
                self.front_end(path)?
            } else {
                Input::read(path)?
            };
            input.set_target(backend.triple.clone(), &backend.features)?;
            self.optimizer.optimize(&pipeline, &mut input)?;
            if self.target.is_none() {
                triples.push(input.module.triple.clone().unwrap_or_default());
            }
            units.push(assembly(input, &backend)?);
        }
        if self.assembly_only {
            return files::write(output, &units[0]);
        }
        let mut options: Vec<OsString> =
            for_linker.into_iter().map(|path| Path::new(".").join(path).into()).collect();
        options.extend(flagged("-L", &self.library_folders).chain(flagged("-l", &self.libraries)));
        files::write_program(output, |program| {
            files::note(&toolchain(&triples)?.link(&units, &options, program)?);
            Ok(())
        })
    }

    /// The IR that clang would hand to its own optimizer.
    fn front_end(&self, path: &Path) -> Result<Input, Failure> {
        let mut clang = whittle_native::clang()?;
        let optimizes = self.optimizer.level.is_some_and(|level| level != Level::O0);
        clang.args([if optimizes { "-O2" } else { "-O0" }, "-Xclang", "-disable-llvm-passes"]);
        clang.args(["-S", "-emit-llvm", "-o", "-"]).args(self.no_warnings.then_some("-w"));
        clang.args(self.target.iter().map(|triple| format!("--target={triple}")));
        clang.args(self.mavx2.then_some("-mavx2"));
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

fn assembly(Input { source, module }: Input, options: &Options) -> Result<String, Failure> {
    whittle::assembly(module, options, None).map_err(|error| Failure::at(&source, &error))
}

/// The one toolchain for all of these triples. An empty one is this machine's.
fn toolchain(triples: &[String]) -> Result<Toolchain, Failure> {
    let parse = |it: &String| if it.is_empty() { Ok(Toolchain::HOST) } else { it.parse() };
    let mut all = triples.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
    all.dedup();
    match all[..] {
        [] => Ok(Toolchain::HOST),
        [only] => Ok(only),
        [one, other, ..] => Err(Failure::Input(format!(
            "error: one input is for {one} and another for {other}; choose with --target"
        ))),
    }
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
