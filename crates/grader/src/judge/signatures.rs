//! Generated signatures, for a calling convention.
//!
//! A convention that is wrong in the same way on both sides of a call works with itself. So the
//! other side is always someone else: the emulator, which has its own statement of the ABI and
//! gives the verdict on every machine, and then the C compiler, where its code can run.

use anyhow::Result;
use whittle_fuzz::{CSignature, CType};
use whittle_native::Toolchain;

use super::program::{behaviour, run_binary_of};
use super::{Fault, Judge, Verdict};

/// Linking is slow, so only one in so many signatures meets C.
const LINKED: u64 = 4;

impl Judge<'_> {
    pub(super) fn signatures(&self, seed: u64) -> Result<Verdict> {
        let is_linked = seed.is_multiple_of(LINKED);
        // Older releases of clang break the rules for `__int128`, which must fail no right answer.
        let types = CType::SYSTEM_V.iter().copied().filter(|ty| !is_linked || ty.ir != "i128");
        let signature = CSignature::generate(seed, &types.collect::<Vec<_>>());
        let module = whittle_ir::parse(&signature.ir())?;
        let accepted = match self.meaning(&module)? {
            Ok(accepted) if is_linked && Toolchain::X86_64.is_host() => accepted,
            verdict => return Ok(verdict),
        };

        let c = CSignature::c_program(&[signature]);
        let expected = behaviour(b"done\n", "exits with status 0");
        let assembly = || Ok(accepted.text.clone());
        match run_binary_of(self.subject.runner(), Toolchain::X86_64, assembly, Some(&c)) {
            Ok(actual) if actual != expected => {
                let finding = (Fault::Binary { expected, actual }, None);
                let (text, printed) = (Some(accepted.text), accepted.printed);
                Ok(Err(self.failure(finding, &module, text, printed, accepted.listings)))
            }
            _ => Ok(Ok(accepted)),
        }
    }
}
