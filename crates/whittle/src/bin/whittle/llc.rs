//! `whittle llc`

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use whittle::Level;
use whittle_codegen::{Options, Progress, Snapshot, Stage};
use whittle_draw::{Chart, svg_document};
use whittle_native::Toolchain;

use crate::files::{self, Failure, Input, Outcome};
use crate::opt::level;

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
    /// The register allocator, in place of the one that the level picks.
    #[arg(long, value_name = "NAME", value_parser = whittle_codegen::ALLOCATORS)]
    regalloc: Option<String>,
    /// Reorders the instructions of each block, for a processor that runs them in order.
    #[arg(long)]
    schedule: bool,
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
    /// `out-of-ssa`, `block-order`, `schedule`, `liveness`, `assignment` or `regalloc`.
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
            allocator: self.regalloc,
            schedules: self.schedule || self.stop_after == Some(Stage::Schedule),
            registers: self.registers,
            check: self.verify_each,
            ..Options::default()
        };
        input.set_target(options.triple.clone(), &options.features)?;
        let text = match self.stop_after {
            None => assembly(&mut input, &options)?,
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
        triple.filter(|it| !it.is_empty()).map_or(Toolchain::assumed().to_string(), String::from);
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

pub fn assembly(
    Input { source, module }: &mut Input,
    options: &Options,
) -> Result<String, Failure> {
    whittle::assembly(module, options, None).map_err(|error| Failure::at(source, &error))
}

fn assembly_path(input: &Path) -> PathBuf {
    if files::is_standard_stream(input) { input.to_path_buf() } else { input.with_extension("s") }
}
