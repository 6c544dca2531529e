//! What each suite builds and measures. Each says whether all of its rows succeeded.

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::measure::{Run, interleaved, race};
use crate::table::Column::{Count, Ratio, Seconds};
use crate::table::table;
use crate::tools::{Tools, command};
use crate::{Options, in_repository, programs, shapes};

/// The other machines, as their triples and their qemu name them.
pub const MACHINES: [&str; 2] = ["aarch64", "riscv64"];

// Whittle's code is always position-independent, so LLVM's must be too.
const CLANG: &str = "clang-22 -O2 -fPIE -c";
const LLC: &str = "llc-22 -O2 -relocation-model=pic -filetype=obj";
const SCALAR_OPT: &str =
    "opt-22 -O2 -S -vectorize-loops=false -interleave-loops=false -vectorize-slp=false";
/// As in `prepare`: at `-O0`, clang would mark every function `optnone`, and LLVM would do nothing.
const FRONT_END: &str = "clang-22 -O2 -fexceptions -Xclang -disable-llvm-passes -S -emit-llvm";

/// The programs or shapes to measure, and how.
pub struct Bench {
    pub tools: Tools,
    pub options: Options,
    pub names: Vec<String>,
}

impl Bench {
    pub fn run(&self, crossed: bool, avx2: bool) -> Result<bool> {
        let tools = &self.tools;
        let (cc_flag, mattr) = if avx2 { ("-mavx2", "-mattr=+avx2") } else { ("", "") };
        let mut columns = vec![Seconds("LLVM"), Seconds("Whittle"), Ratio("ratio")];
        if crossed {
            columns.extend([Ratio("whittle opt, llc"), Ratio("opt, whittle llc")]);
        }
        let title = format!("Seconds to run, built with -O2 {cc_flag}");
        Ok(table(title.trim_end(), &columns, &self.names, |name| {
            let ir = self.program(name, None)?;
            let whittle =
                tools.whittle(&format!("cc -O2 -S {cc_flag}"), &ir, &format!("{name}.s"))?;
            // clang ignores `-mavx2` on IR: it goes by each function's attributes, which `opt` sets.
            let marked = match avx2 {
                true => tools.cached(&format!("opt-22 -S {mattr}"), &ir, "ll")?,
                false => ir.clone(),
            };
            let mut builds =
                vec![("llvm", tools.cached(CLANG, &marked, "o")?), ("whittle", whittle)];
            if crossed {
                let ours =
                    tools.whittle(&format!("opt -O2 -S {mattr}"), &ir, &format!("{name}.ll"))?;
                builds.push(("whittle-opt", tools.cached(&format!("{LLC} {mattr}"), &ours, "o")?));
                let theirs = tools.cached("opt-22 -O2 -S", &marked, "ll")?;
                let assembly = format!("{name}-whittle-llc.s");
                let code = tools.whittle(&format!("llc -O2 {mattr}"), &theirs, &assembly)?;
                builds.push(("whittle-llc", code));
            }
            self.run_times(name, &builds)
        }))
    }

    pub fn sources(&self) -> Result<bool> {
        let columns = [
            Seconds("run, LLVM"),
            Seconds("Whittle"),
            Ratio("ratio"),
            Seconds("compile, LLVM"),
            Seconds("Whittle"),
            Ratio("ratio"),
        ];
        let mut complete = true;
        for half in programs::HALVES {
            let prefix = format!("{half}/");
            let names = self.names.iter().filter_map(|name| name.strip_prefix(&prefix));
            let names: Vec<String> = names.map(String::from).collect();
            let (title, folder) =
                (format!("Seconds for the {half} programs"), in_repository(programs::SOURCES));
            let row = |name: &str| self.build_and_run(&folder.join(half).join(name), name);
            complete &= names.is_empty() || table(&title, &columns, &names, row);
        }
        Ok(complete)
    }

    /// The times to run `source`, and then those to make a program of it.
    fn build_and_run(&self, source: &Path, name: &str) -> Result<Vec<f64>> {
        let built = ["llvm", "whittle"].map(|build| self.tools.file(&format!("{name}-{build}")));
        let peer = match name.ends_with(".rs") {
            true => command("rustc", "--edition=2024 -O", source, &built[0]),
            false => command("clang++-22", "-O2", source, &built[0]),
        };
        let mut compilers = [peer, self.tools.whittle_command("cc -O2", source, &built[1])];
        let builds = interleaved(&mut compilers, NonZeroU32::MIN)?;
        let runs = race(&mut built.map(|program| self.at_scale(&program)), self.options.runs)?;
        Ok([runs, builds].iter().flat_map(|it| with_ratios(&[it[0].cpu, it[1].cpu])).collect())
    }

    pub fn backend(&self) -> Result<bool> {
        let columns = [Seconds("llc"), Seconds("whittle llc"), Ratio("ratio")];
        Ok(table("Seconds to run, from the same optimized IR", &columns, &self.names, |name| {
            let ir = self.tools.cached(SCALAR_OPT, &self.program(name, None)?, "ll")?;
            let whittle = self.tools.whittle("llc -O2", &ir, &format!("{name}.s"))?;
            self.run_times(
                name,
                &[("llvm", self.tools.cached(LLC, &ir, "o")?), ("whittle", whittle)],
            )
        }))
    }

    pub fn compile(&self) -> Result<bool> {
        let columns = [
            Seconds("LLVM"),
            Seconds("all cores"),
            Ratio("times as fast"),
            Seconds("one core"),
            Ratio("times as fast"),
            Count("LLVM, MB"),
            Count("Whittle, MB"),
            Ratio("ratio"),
        ];
        Ok(table("Seconds and peak memory to compile at -O2", &columns, &self.names, |name| {
            let ir = self.program(name, None)?;
            let [theirs, parallel, serial] = ["-llvm", "", "-one-core"]
                .map(|build| self.tools.file(&format!("{name}{build}.s")));
            let mut commands = [
                clang_to_assembly(&ir, &theirs),
                self.whittle_to_assembly(&ir, &parallel),
                self.whittle_on_one_core(&ir, &serial),
            ];
            let runs = interleaved(&mut commands, self.options.runs)?;
            let same = fs::read(parallel)? == fs::read(serial)?;
            ensure!(same, "the assembly depends on the number of threads");
            // Threads save waiting and not work, so they alone are judged by the clock.
            let (llvm, all, one) = (&runs[0], &runs[1], &runs[2]);
            let times = [llvm.cpu, all.wall, llvm.cpu / all.wall, one.cpu, llvm.cpu / one.cpu];
            let memory = [llvm.megabytes, all.megabytes, all.megabytes / llvm.megabytes];
            Ok([&times[..], &memory].concat())
        }))
    }

    pub fn growth(&self, size: usize, llvm: bool) -> Result<bool> {
        let tools = &self.tools;
        let memory = [Count("MB, small"), Count("large"), Ratio("growth")];
        let time = |whose| [Seconds(whose), Seconds("large"), Ratio("growth")];
        let mut columns = [time("small"), memory].concat();
        if llvm {
            columns.extend([time("LLVM, small"), memory].concat());
        }
        let title = format!("Seconds and memory for {size} and {} statements at -O2", size * 10);
        Ok(table(&title, &columns, &self.names, |shape| {
            let names = [size, size * 10].map(|size| (size, format!("{shape}-{size}")));
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            for (size, name) in &names {
                let file = |ending| tools.file(&format!("{name}{ending}"));
                fs::write(file(".c"), shapes::program(shape, *size))?;
                fs::copy(tools.cached(FRONT_END, &file(".c"), "ll")?, file(".ll"))?;
                ours.push(self.whittle_on_one_core(&file(".ll"), &file(".s")));
                theirs.extend(llvm.then(|| clang_to_assembly(&file(".ll"), &file("-llvm.s"))));
            }
            ours.append(&mut theirs);
            let runs = interleaved(&mut ours, self.options.runs)?;

            for (_, name) in &names {
                let file = |ending| tools.file(&format!("{name}{ending}"));
                let plain = tools.cached("clang-22 -O0 -fPIE -c", &file(".c"), "o")?;
                let builds = [("llvm", plain), ("whittle", file(".s"))];
                race(&mut self.linked(name, &builds)?, NonZeroU32::MIN)?;
            }
            let both = |it: &[Run]| [[it[0].cpu, it[1].cpu], [it[0].megabytes, it[1].megabytes]];
            Ok(runs.chunks(2).flat_map(both).flat_map(|pair| with_ratios(&pair)).collect())
        }))
    }

    pub fn cross(&self, machines: &[String]) -> Result<bool> {
        let tools = &self.tools;
        let counter = in_repository("crates/bench/src/count.c");
        let counter = tools.cached("cc -O2 -fPIC -shared", &counter, "so")?;
        let columns = [Count("LLVM"), Count("Whittle"), Ratio("ratio")];
        let mut complete = true;
        for machine in machines {
            let target = format!("--target={machine}-linux-gnu");
            let title = format!("Millions of instructions executed on {machine}");
            complete &= table(&title, &columns, &self.names, |name| {
                let ir = self.program(name, Some(machine))?;
                let name = format!("{name}-{machine}");
                let whittle =
                    tools.whittle(&format!("cc -O2 -S {target}"), &ir, &format!("{name}.s"))?;
                let llvm = tools.cached(&format!("{CLANG} {target}"), &ir, "o")?;
                let mut commands = Vec::new();
                for (build, code) in [("llvm", llvm), ("whittle", whittle)] {
                    let program = tools.link(&code, Some(machine), &format!("{name}-{build}"))?;
                    let mut qemu = with_time_limit(Path::new(&format!("qemu-{machine}")));
                    qemu.arg("-plugin").arg(&counter).arg(program).arg(self.scale(1));
                    commands.push(qemu);
                }
                let runs = race(&mut commands, NonZeroU32::MIN)?;
                Ok(with_ratios(&[millions_executed(&runs[0])?, millions_executed(&runs[1])?]))
            });
        }
        Ok(complete)
    }

    fn program(&self, name: &str, machine: Option<&str>) -> Result<PathBuf> {
        if let Some(folder) = &self.options.ir {
            return Ok(folder.join(format!("{name}.ll")));
        }
        let folder = self.options.programs.clone();
        programs::prepared(name, &folder.unwrap_or(self.tools.cache.join("programs")), machine)
    }

    /// Races the builds of a program, of which the first is LLVM's.
    fn run_times(&self, name: &str, builds: &[(&str, PathBuf)]) -> Result<Vec<f64>> {
        let runs = race(&mut self.linked(name, builds)?, self.options.runs)?;
        Ok(with_ratios(&runs.iter().map(|run| run.cpu).collect::<Vec<_>>()))
    }

    /// Links each build, and gives the command that runs it.
    fn linked(&self, name: &str, builds: &[(&str, PathBuf)]) -> Result<Vec<Command>> {
        let link = |(build, code): &(&str, PathBuf)| {
            let program = self.tools.link(code, None, &format!("{name}-{build}"))?;
            self.to_run(&program, name)
        };
        builds.iter().map(link).collect()
    }

    /// The command that runs a build of the program `name`.
    fn to_run(&self, build: &Path, name: &str) -> Result<Command> {
        let Some(folder) = &self.options.ir else { return Ok(self.at_scale(build)) };
        let (mut command, file) = (with_time_limit(build), folder.join(format!("{name}.args")));
        if file.exists() {
            command.args(fs::read_to_string(file)?.split_whitespace());
        }
        Ok(command)
    }

    fn at_scale(&self, program: &Path) -> Command {
        let mut command = with_time_limit(program);
        command.arg(self.scale(20));
        command
    }

    fn scale(&self, default: u32) -> String {
        self.options.scale.map_or(default, NonZeroU32::get).to_string()
    }

    fn whittle_to_assembly(&self, ir: &Path, assembly: &Path) -> Command {
        self.tools.whittle_command("cc -O2 -S", ir, assembly)
    }

    fn whittle_on_one_core(&self, ir: &Path, assembly: &Path) -> Command {
        let mut command = self.whittle_to_assembly(ir, assembly);
        command.env("RAYON_NUM_THREADS", "1");
        command
    }
}

fn clang_to_assembly(ir: &Path, assembly: &Path) -> Command {
    command("clang-22", "-O2 -fPIE -S", ir, assembly)
}

/// A miscompiled program may never end.
fn with_time_limit(program: &Path) -> Command {
    let mut command = Command::new("timeout");
    command.args(["--foreground", "--verbose", "120"]).arg(program);
    command
}

/// The first two figures, then the ratio to the first of each but the first.
fn with_ratios(figures: &[f64]) -> Vec<f64> {
    let ratios = figures[1..].iter().map(|figure| figure / figures[0]);
    figures[..2].iter().copied().chain(ratios).collect()
}

/// Reads what `count.c` wrote.
fn millions_executed(run: &Run) -> Result<f64> {
    let count = run.stderr.lines().last().and_then(|line| line.parse::<f64>().ok());
    Ok(count.context("qemu did not count instructions")? / 1e6)
}
