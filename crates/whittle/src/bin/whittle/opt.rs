//! `whittle opt`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use whittle::{Level, Pass, Pipeline};

use crate::files::{self, Failure, Input, Outcome};
use crate::instruments::{self, Instruments};

#[derive(Args)]
pub struct Opt {
    /// A file of LLVM IR.
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Where the result goes.
    #[arg(short, default_value = "-", value_name = "FILE")]
    output: PathBuf,
    /// Writes text, which happens anyway.
    #[arg(short = 'S')]
    _text: bool,
    /// Writes no IR.
    #[arg(long)]
    disable_output: bool,
    /// Writes the passes that would run, as `-passes` spells them, and reads no input.
    #[arg(long)]
    print_pipeline_passes: bool,
    /// Sets the module's target.
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// What the machine has beyond its base, such as `+avx2`. Each function is marked with it.
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    #[command(flatten)]
    optimizer: Optimizer,
}

/// The options that `opt` and `cc` share.
#[derive(Args)]
pub struct Optimizer {
    /// How hard to optimize: 0, 1, 2, 3 or s.
    #[arg(short = 'O', value_name = "LEVEL", value_parser = level, overrides_with = "level")]
    pub level: Option<Level>,
    /// The passes to run, such as `constprop,dce` or `print<opcount>`; after those of any -O.
    #[arg(long, short, value_name = "LIST")]
    passes: Vec<String>,
    #[command(flatten)]
    pub instruments: instruments::Options,
}

pub fn level(name: &str) -> Result<Level, &'static str> {
    Level::from_name(name).ok_or("the levels are 0, 1, 2, 3 and s")
}

impl Opt {
    pub fn run(self) -> Outcome {
        let pipeline = self.optimizer.pipeline(None)?;
        if self.print_pipeline_passes {
            let names: Vec<String> = pipeline.passes.iter().map(Pass::to_string).collect();
            return files::write(Path::new("-"), &(names.join(",") + "\n"));
        }
        let mut input = Input::read(&self.input)?;
        input.set_target(self.mtriple, &self.mattr)?;
        self.optimizer.optimize(&pipeline, &mut input)?;
        if self.disable_output {
            Ok(ExitCode::SUCCESS)
        } else {
            files::write(&self.output, &input.module.to_string())
        }
    }
}

impl Optimizer {
    /// The passes of the level, and then those that are listed. With neither, those of `usual`.
    pub fn pipeline(&self, usual: Option<Level>) -> Result<Pipeline, Failure> {
        let listed = Pipeline::parse(&self.passes.join(","), &whittle::slots());
        let usual = usual.filter(|_| self.passes.is_empty());
        let mut pipeline = self.level.or(usual).map(Pipeline::from).unwrap_or_default();
        pipeline.passes.extend(listed.map_err(|error| Failure::Call(error.to_string()))?.passes);
        if !pipeline.passes.is_empty() {
            pipeline.passes.push(Pass::Verify);
        }
        Ok(pipeline)
    }

    pub fn optimize(
        &self,
        pipeline: &Pipeline,
        Input { source, module }: &mut Input,
    ) -> Result<(), Failure> {
        let mut instruments = Instruments::new(&self.instruments, source, module);
        let outcome = pipeline.run_with(module, &whittle::slots(), &mut instruments);
        instruments.report_times();
        outcome.map_err(|error| Failure::at(source, &error))
    }
}
