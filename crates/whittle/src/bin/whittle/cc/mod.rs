//! `whittle cc`

mod options;
mod units;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use whittle::Level;
use whittle_files::Scratch;
use whittle_native::{FrontEnd, Language, Program, Unit};

use crate::files::{self, Failure, Outcome};
use crate::opt::Optimizer;
pub use options::Others;
use units::Compiler;

#[derive(Args)]
#[command(
    version,
    args_override_self = true,
    after_help = "\
The usual options of gcc and clang go to the front end (-I, -D, -W…, -f…, -m…, -MD) or to the linker
(-l, -L, -Wl,…, -shared, -static). -g is accepted, and adds nothing.
After a file of Rust or a Cargo.toml, what follows `--` goes to rustc or to Cargo."
)]
pub struct Cc {
    /// Files of IR, C, C++ or Rust, or a Cargo.toml. Assembly, objects and libraries are linked in.
    inputs: Vec<PathBuf>,
    /// Where the result goes; by default `a.out`, or a file that is named after the input. A folder
    /// takes each of the programs of a Cargo.toml.
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Stops after the preprocessor.
    #[arg(short = 'E')]
    preprocess_only: bool,
    /// Stops at assembly.
    #[arg(short = 'S')]
    assembly_only: bool,
    /// Stops at object files.
    #[arg(short = 'c')]
    objects_only: bool,
    /// For Rust: builds the tests, and runs them.
    #[arg(long, conflicts_with_all = ["output", "preprocess_only", "assembly_only", "objects_only"])]
    test: bool,
    /// The machine to compile and link for; by default, the module's, or else this one.
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Lets the code use AVX2.
    #[arg(long)]
    mavx2: bool,
    /// The standard of C or C++, such as `c11`, or the edition of a file of Rust.
    #[arg(long)]
    std: Option<String>,
    #[command(flatten)]
    optimizer: Optimizer,
}

impl Cc {
    pub fn run(self, others: &Others) -> Outcome {
        let has =
            |wanted: fn(Language) -> bool| self.inputs.iter().any(|it| wanted(Language::of(it)));
        if self.inputs.is_empty() && others.libraries.is_empty() {
            return Err(Failure::Call("there is no input; `whittle help cc` says more".into()));
        } else if self.test && !has(Language::is_rust) {
            return Err(Failure::Call("--test takes a file of Rust or a Cargo.toml".into()));
        }
        let mut compiler = Compiler::new(&self, others)?;
        let preprocesses = self.preprocess_only || others.has(&["-M", "-MM"]);
        // To make and remove a folder takes as long as to compile a small file.
        let needs_tools = !self.assembly_only || self.inputs.iter().any(|it| !is_ir(it, others));
        let scratch = needs_tools.then(Scratch::for_process).transpose()?;
        if let Some(scratch) = &scratch
            && !(preprocesses || self.assembly_only || self.objects_only)
        {
            return self.link(&mut compiler, others, scratch.path());
        } else if has(|it| it == Language::Cargo) {
            return Err(Failure::Call("-E, -S and -c take single files, and no Cargo.toml".into()));
        } else if self.output.is_some() && self.inputs.len() > 1 {
            return Err(Failure::Call("-o names one file, and each input gets its own".into()));
        }
        for input in &self.inputs {
            if preprocesses {
                self.output.iter().try_for_each(|output| files::protect_input(input, output))?;
                self.front_end(others, None).preprocess(input, self.output.as_deref())?;
            } else {
                self.compile_alone(input, &mut compiler, others)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Turns `input` into assembly or an object file.
    fn compile_alone(&self, input: &Path, compiler: &mut Compiler, others: &Others) -> Outcome {
        let name = Path::new(input.file_name().unwrap_or_default());
        let output = self.output.clone().unwrap_or(match self.assembly_only {
            true if files::is_standard_stream(input) => input.into(),
            true => name.with_extension("s"),
            false => name.with_extension("o"),
        });
        files::protect_input(input, &output)?;
        if is_past_whittle(input) {
            if self.assembly_only || input.extension() == Some("o".as_ref()) {
                return Err(Failure::Call(format!("{} is compiled already", input.display())));
            }
            let mut options = others.front_end.clone();
            options.extend(["-c".into(), Path::new(".").join(input).into()]);
            options.extend(dependency_options(others, &output));
            let toolchain = compiler.toolchain();
            return files::write_made(&output, |it| toolchain.call("assemble", &[], &options, it));
        }
        let assembly = if is_ir(input, others) {
            compiler.assembly(&Unit {
                origin: input.into(),
                language: Language::Ir,
                path: input.into(),
            })?
        } else {
            let translation = self.front_end(others, Some(&output)).translate(&[input.into()])?;
            compiler.assembly(&translation.programs[0].units[0])?
        };
        match self.assembly_only {
            true => files::write(&output, &assembly),
            false => files::write_made(&output, |it| compiler.toolchain().assemble(assembly, it)),
        }
    }

    fn link(&self, compiler: &mut Compiler, others: &Others, scratch: &Path) -> Outcome {
        let output = self.output.as_deref().unwrap_or("a.out".as_ref());
        let protect = |output: &Path| {
            let mut all = self
                .inputs
                .iter()
                .map(PathBuf::as_path)
                .chain(others.libraries.iter().map(Path::new));
            all.try_for_each(|input| files::protect_input(input, output))
        };
        protect(output)?;
        let (objects, sources): (Vec<_>, Vec<_>) =
            self.inputs.iter().cloned().partition(|it| is_past_whittle(it));
        let translation = self.front_end(others, Some(output)).translate(&sources)?;
        let (programs, workspace) = (&translation.programs, &translation.workspace);
        if programs.len() > 1 && !self.test && !output.is_dir() {
            let names =
                Vec::from_iter(programs.iter().map(|it| it.name.to_string_lossy())).join(", ");
            return Err(Failure::Call(format!(
                "there are several programs: {names}. Choose one with `-- --bin NAME`, or give -o a \
                 folder that exists"
            )));
        }
        compiler.update_crates(programs)?;

        let mut options =
            Vec::from_iter(objects.iter().map(|it| Path::new(".").join(it).into_os_string()));
        if objects.iter().any(|it| it.extension() == Some("S".as_ref())) {
            options.extend(others.front_end.iter().cloned());
        }
        options.extend(others.linker.iter().cloned());
        let mut link =
            |program: &Program, path: &Path| compiler.link(program, &options, path).map(drop);
        if self.test {
            let status = match workspace {
                Some(workspace) => workspace.test(programs, link)?,
                None => {
                    let tests = scratch.join("tests");
                    link(&programs[0], &tests)?;
                    compiler.toolchain().command(&tests)?.status()?
                }
            };
            return Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        for program in programs {
            let is_folder = workspace.is_some() && output.is_dir();
            let path = if is_folder { output.join(&program.name) } else { output.into() };
            protect(&path)?;
            link(program, &path)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The front end, for the sources of `output`.
    fn front_end(&self, others: &Others, output: Option<&Path>) -> FrontEnd {
        let mut c_options = Vec::from_iter(others.has(&["-shared"]).then(|| "-fPIC".into()));
        c_options.extend(self.mavx2.then(|| "-mavx2".into()));
        let is_edition = |standard: &String| standard.starts_with(char::is_numeric);
        let standard = self.std.iter().filter(|it| !is_edition(it));
        c_options.extend(standard.map(|it| format!("-std={it}").into()));
        c_options.extend(others.front_end.iter().cloned());
        c_options.extend(output.into_iter().flat_map(|it| dependency_options(others, it)));
        FrontEnd {
            optimizes: self.optimizer.level.is_some_and(|level| level != Level::O0),
            target: self.target.clone(),
            edition: self.std.clone().filter(is_edition),
            language: match others.value_of("-x") {
                None | Some("none" | "ir") => None,
                Some("c++") => Some(Language::Cpp),
                Some(_) => Some(Language::C),
            },
            c_options,
            rust_options: others.rust.clone(),
            variables: Vec::new(),
            is_unlinked: self.assembly_only || self.objects_only,
            tests: self.test,
        }
    }
}

/// With `-MD`, clang would name the rule for `make` and its file after the temporary file of IR.
fn dependency_options(others: &Others, output: &Path) -> Vec<OsString> {
    let mut options = Vec::new();
    if others.has(&["-MD", "-MMD"]) {
        if others.value_of("-MF").is_none() {
            options.extend(["-MF".into(), output.with_extension("d").into()]);
        }
        if others.value_of("-MT").or(others.value_of("-MQ")).is_none() {
            options.extend(["-MQ".into(), output.into()]);
        }
    }
    options
}

/// Whether `file` needs no front end.
fn is_ir(file: &Path, others: &Others) -> bool {
    Language::of(file) == Language::Ir && others.value_of("-x").is_none()
}

/// Whether `file` is assembly or an object file, which the system's C compiler takes as it is.
fn is_past_whittle(file: &Path) -> bool {
    matches!(file.extension().and_then(|it| it.to_str()), Some("s" | "S" | "o" | "lo"))
}
