//! Reading inputs, writing outputs, and reporting what goes wrong.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use whittle_files::Scratch;
use whittle_ir::{Diagnostic, Module, Source};

pub type Outcome = Result<ExitCode, Failure>;

/// Why a command stopped.
pub enum Failure {
    /// Bad input or a failed check, as a message that is ready to print.
    Input(String),
    /// The command line makes no sense.
    Call(String),
}

impl Failure {
    /// Something that is wrong in a file.
    pub fn at(source: &Source, diagnostic: &Diagnostic) -> Failure {
        Failure::Input(source.render(diagnostic, in_colour()))
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Failure::Input(message) => (message, 1),
            Failure::Call(message) => (format!("error: {message}"), 2),
        };
        note(&format!("{message}\n"));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Input(format!("error: {error}"))
    }
}

/// Whether standard error is in colour.
pub fn in_colour() -> bool {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true);
    io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Writes to standard error. If that is closed, there is nobody to tell.
pub fn note(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

/// A file of IR that is well formed.
pub struct Input {
    pub source: Source,
    pub module: Module,
}

impl Input {
    /// Writes the machine into the module, where the optimizer and the back end both look for it.
    pub fn set_target(
        &mut self,
        triple: Option<String>,
        features: &[String],
    ) -> Result<(), Failure> {
        let Input { source, module } = self;
        module.triple = triple.or(module.triple.take());
        if !features.is_empty() {
            let target = whittle_codegen::Target::for_triple(module.triple.as_deref());
            let known = target.and_then(|target| target.with_features(features));
            known.map_err(|error| Failure::at(source, &error))?;
        }
        features.iter().for_each(|feature| whittle_pass::set_target_feature(module, feature));
        Ok(())
    }

    pub fn read(path: &Path) -> Result<Input, Failure> {
        Input::parse(Source::read(path)?)
    }

    pub fn parse(source: Source) -> Result<Input, Failure> {
        match source.module() {
            Ok(module) => Ok(Input { source, module }),
            Err(error) => Err(Failure::at(&source, &error)),
        }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn write(path: &Path, text: &str) -> Outcome {
    let written = if is_standard_stream(path) {
        io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())
    } else {
        whittle_files::write(path, text)
    };
    outcome_of(written, path)
}

/// Lets a tool `make` a file and give its warnings, and only then puts that in the place of `path`.
pub fn write_made(path: &Path, make: impl FnOnce(&Path) -> io::Result<String>) -> Outcome {
    let scratch = Scratch::new_in(&std::env::temp_dir())?;
    // Apple's linker signs a program with its name.
    let folder = scratch.path().join("output");
    let made = folder.join(path.file_name().unwrap_or("a.out".as_ref()));
    std::fs::create_dir(folder)?;
    note(&make(&made)?);
    outcome_of(whittle_files::copy(&made, path), path)
}

fn outcome_of(written: io::Result<()>, path: &Path) -> Outcome {
    match written {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("error: cannot write {}: {error}", path.display())))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Refuses to put assembly, a program or a picture in the place of what it is made from.
pub fn protect_input(input: &Path, output: &Path) -> Result<(), Failure> {
    let file = if is_standard_stream(input) { Path::new("/dev/stdin") } else { input };
    if !is_standard_stream(output) && whittle_files::is_same(file, output) {
        let input = input.display();
        return Err(Failure::Call(format!("the output would overwrite the input, {input}")));
    }
    Ok(())
}
