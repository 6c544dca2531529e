//! Linear scan: hands out registers in one sweep from the top of the function to the bottom.
//!
//! Values are taken in the order in which their intervals start. The *active* ones have a register
//! and have not yet ended. When none is left for a new value, the one that ends last goes to the
//! stack, since that frees a register for longest. It is from Poletto and Sarkar, "Linear Scan
//! Register Allocation" (1999). Each value is looked at once, and compared with at most as many
//! others as there are registers.
//!
//! # Contract
//!
//! - **Given:** a function in machine IR with no phis, and the interval of each virtual register.
//! - **Achieve:** an `Allocation` in which each value is on the stack, or in a register that
//!   `f.allocatable` lists for its class. No two values that overlap share a register, whatever
//!   their classes, and none overlaps its register's fixed interval. A register is free again where
//!   its value ends. Spill only when no usable register is free, and then the value that ends last,
//!   of the newcomer and those whose register it could use. Prefer the register at the other end of
//!   a copy, virtual or physical, and then the order of `f.allocatable`.
//! - **Leave alone:** the instructions. Given code adds the stores and reloads, and drops the
//!   copies that you have made needless.
//! - **Your choice:** how you keep the active values, how you break ties, and whether you use
//!   holes. Another choice of what to spill is fine if it meets the tests' budgets.

use whittle_pass::backend::*;

/// Gives each value of `f` one register for all of its interval, or leaves it on the stack.
pub fn run(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut allocation = Allocation::new(f, liveness.intervals);
    // Step 1: sweep over the values, and give each a usable register that no active value has.
    // Step 2: let the registers of values that have ended come free.
    // Step 3: when none is free, spill the value that ends last.
    // Step 4: prefer a register that saves a copy.
    todo!("step 1: hand out the registers");
    allocation
}

/// Moves the registers of `partners` to the front of `usable`. A copy whose two ends get the same
/// register is left out.
fn prefer_partners(usable: &mut [PReg], partners: &[Reg], allocation: &Allocation) {
    todo!("step 4: put first the registers that would save a copy")
}

/// For each value, the registers that it is copied from or to.
fn copy_partners(f: &MFunction) -> Lists<VReg, Reg> {
    partners_in(f.insts().filter_map(MInst::as_copy))
}
