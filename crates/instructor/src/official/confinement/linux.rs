//! Confinement on Linux: Landlock for files, seccomp for everything else, and limits on resources.
//! None of them needs a privilege, and none can be undone by the program that follows.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rlimit::Resource;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};
use walkdir::WalkDir;

use super::Confine;

/// What the loader needs to start a program.
const SYSTEM: &[&str] = &["/etc/ld.so.cache", "/lib", "/lib64", "/usr/lib", "/usr/lib64"];

const NOBODY: u32 = 65534;

/// Bounds that hold even if the grader is killed.
const FILE_BYTES: u64 = 256 << 20;
const CPU_SECONDS: u64 = 120;

/// The calls that a pass may make with any arguments: to start, to use memory and threads, to read
/// and write what is open, and to end.
#[rustfmt::skip]
const CALLS: &[libc::c_long] = &[
    libc::SYS_execve, libc::SYS_set_tid_address, libc::SYS_set_robust_list, libc::SYS_rseq,
    libc::SYS_ppoll, libc::SYS_getrandom, libc::SYS_getpid, libc::SYS_gettid,
    libc::SYS_brk, libc::SYS_mmap, libc::SYS_mprotect, libc::SYS_mremap, libc::SYS_munmap,
    libc::SYS_futex, libc::SYS_sched_getaffinity, libc::SYS_sched_yield,
    libc::SYS_clock_gettime, libc::SYS_clock_nanosleep,
    libc::SYS_rt_sigaction, libc::SYS_rt_sigprocmask, libc::SYS_rt_sigreturn, libc::SYS_sigaltstack,
    libc::SYS_read, libc::SYS_pread64, libc::SYS_write, libc::SYS_writev, libc::SYS_lseek,
    libc::SYS_fstat, libc::SYS_newfstatat, libc::SYS_statx, libc::SYS_close,
    libc::SYS_exit, libc::SYS_exit_group,
    #[cfg(target_arch = "x86_64")] libc::SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")] libc::SYS_poll,
];

/// Returns only with an error.
pub fn confine(wanted: &Confine) -> Result<()> {
    let program = Path::new(&wanted.command[0]);
    // The compiler reserves far more addresses than it uses.
    let memory = if wanted.few_calls { Resource::AS } else { Resource::DATA };
    let limits = [
        (memory, wanted.mib << 20),
        (Resource::FSIZE, FILE_BYTES),
        (Resource::CPU, CPU_SECONDS),
        (Resource::CORE, 0),
    ];
    for (resource, limit) in limits {
        let limit = limit.min(resource.get()?.1);
        resource.set(limit, limit)?;
    }
    if wanted.landlock {
        let readable = SYSTEM.iter().map(Path::new).chain(wanted.read.iter().map(AsRef::as_ref));
        restrict_files(readable.chain([program]))?;
    }
    if wanted.few_calls {
        restrict_calls().context("cannot use seccomp")?;
    }
    let error = Command::new(program).args(&wanted.command[1..]).exec();
    Err(error).with_context(|| format!("cannot start {}", program.display()))
}

/// Makes `command` run as `nobody`, to whom `folder` is given. Only root can do that.
pub fn as_nobody(command: &mut Command, folder: &Path) {
    for entry in WalkDir::new(folder).into_iter().flatten() {
        // If this fails, so does the command.
        _ = std::os::unix::fs::lchown(entry.path(), Some(NOBODY), Some(NOBODY));
    }
    command.uid(NOBODY).gid(NOBODY);
}

fn restrict_files<'a>(readable: impl Iterator<Item = &'a Path>) -> Result<()> {
    // On an older kernel, the library leaves out the rights that it does not know.
    let (all, read) = (AccessFs::from_all(ABI::V5), AccessFs::from_read(ABI::V5));
    let status = Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["."], all & !AccessFs::Execute))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "this kernel has no Landlock");
    Ok(())
}

fn restrict_calls() -> Result<()> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        CALLS.iter().map(|&call| (call, Vec::new())).collect();
    let makes_or_empties = libc::O_CREAT | libc::O_TRUNC | libc::O_TMPFILE;
    let thread = libc::CLONE_THREAD as u64;
    // A call, which of its arguments is tested, and how.
    let conditional = [
        (libc::SYS_openat, 2, MaskedEq(makes_or_empties as u64), 0),
        (libc::SYS_clone, 0, MaskedEq(thread), thread),
        // `abort` signals its own process.
        (libc::SYS_tgkill, 0, Eq, std::process::id().into()),
        (libc::SYS_fcntl, 1, Eq, libc::F_GETFD as u64),
        // Limits may be read, and not set.
        (libc::SYS_prlimit64, 2, Eq, 0),
    ];
    for (call, argument, test, value) in conditional {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Qword, test, value)?;
        rules.insert(call, vec![SeccompRule::new(vec![condition])?]);
    }
    // Told that a call does not exist, the C library falls back on an older one.
    let refuse = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(
        rules,
        refuse,
        SeccompAction::Allow,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
