//! Linear scan as bin packing, with no list of active values.
//!
//! Each register is a bin, and the `Allocation` knows what is in it and when. Values are taken in
//! the order in which they start, and each goes into a bin that is empty for all its segments. So
//! nothing has to expire, a value can sit in the hole of another, and classes that share registers
//! need no care. If no bin has room, a value that ends later gives up its place.

use whittle_pass::backend::*;

/// Gives each value of `f` one register for all of its interval, or leaves it on the stack.
pub fn run(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut allocation = Allocation::new(f, liveness.intervals);
    let partners = partners(f);
    let mut values: Vec<_> = f.vregs().filter(|&it| !allocation.interval(it).is_empty()).collect();
    values.sort_by_key(|&vreg| allocation.interval(vreg).start());

    for vreg in values {
        let interval = allocation.interval(vreg);
        let hints: RegSet = partners[vreg].iter().filter_map(|&it| home(&allocation, it)).collect();
        let mut usable: Vec<PReg> = f.allocatable(f.class(vreg)).collect();
        usable.retain(|&preg| !allocation.fixed(preg).overlaps(interval));
        // The sort is stable, so the callee-saved registers stay last among the others.
        usable.sort_by_key(|&preg| !hints.contains(preg));

        if let Some(&preg) = usable.iter().find(|&&preg| allocation.is_free(preg, interval)) {
            allocation.assign(vreg, preg);
        } else if let Some((victim, preg)) = victim(&allocation, &usable, interval) {
            allocation.spill(victim);
            allocation.assign(vreg, preg);
        }
    }
    allocation
}

/// Of the values that alone keep `interval` out of a `usable` register, the one that ends last, if
/// it outlasts `interval`. To spill two values for the sake of one would seldom pay.
fn victim(allocation: &Allocation, usable: &[PReg], interval: &Interval) -> Option<(VReg, PReg)> {
    let sole_tenant = |&preg: &PReg| {
        let mut tenants = allocation.tenants(preg, interval);
        let first = tenants.next()?;
        tenants.all(|other| other == first).then_some((first, preg))
    };
    let end = |&(vreg, _): &(VReg, PReg)| allocation.interval(vreg).end();
    usable.iter().filter_map(sole_tenant).max_by_key(end).filter(|it| end(it) > interval.end())
}

/// The register of the machine that `reg` is, or has been given.
fn home(allocation: &Allocation, reg: Reg) -> Option<PReg> {
    match reg {
        Reg::Physical(preg) => Some(preg),
        Reg::Virtual(vreg) => allocation.register_of(vreg),
    }
}

/// For each value, the other ends of its copies.
fn partners(f: &MFunction) -> Table<VReg, Vec<Reg>> {
    let mut partners: Table<VReg, Vec<Reg>> = Table::new();
    for (to, from) in f.insts().filter_map(MInst::as_copy) {
        for (one, other) in [(to, from), (from, to)] {
            if let Reg::Virtual(vreg) = one {
                partners[vreg].push(other);
            }
        }
    }
    partners
}
