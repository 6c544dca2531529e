//! What a function asks of the back end is met, or is harmless to leave undone, or is refused.

use whittle_ir::{Builtin, Call, Diagnostic, Function, Module, Op, Request, Span, Tail, is_listed};

use crate::frame::{KEEPS_REGISTERS, keeps_registers};
use crate::mir::{Class, Kind, MFunction};
use crate::target::X86;
use crate::{Routine, Target};

/// What every target does, when asked or anyway. `Code Model` 1 is the small one.
#[rustfmt::skip]
const MET: &[&str] = &[
    "disable-tail-calls", "noredzone", "noimplicitfloat", "use-soft-float", "probe-stack",
    "stack-probe-size", "no-stack-arg-probe", "Code Model=1", "target-abi=lp64d",
];

/// Defences that some system's compiler turns on by default. They act only once a program has gone
/// wrong, and code without them links and runs with code that has them.
#[rustfmt::skip]
const DEFENCES: &[&str] = &[
    "ssp", "sspreq", "sspstrong", "stack-protector-guard*",
    "cf-protection-*", "nocf_check", "cf-branch-label-scheme", "hw-shadow-stack",
    "branch-target-enforcement", "sign-return-address*", "branch-protection-pauth-lr",
    "guarded-control-stack", "zero-call-used-regs",
];

/// Refuses `f` if `target` cannot compile it as it asks, or call a function as that asks.
pub(crate) fn check(f: &Function, module: &Module, target: &Target) -> Result<(), Diagnostic> {
    let unmet = |f: &Function| {
        let is_fine =
            |it: &Request| [MET, DEFENCES, target.meets].iter().any(|list| it.is_in(list));
        f.requests.iter().copied().find(|it| !is_fine(it)).map(describe)
    };
    if let Some(what) = unmet(f).or_else(|| feature_in(f, target.refused_features, target)) {
        return Err(refusal(f.span, format!("{what}, which {} has", f.name())));
    }
    for inst in f.insts() {
        let Op::Call(call) = &f[inst] else { continue };
        if call.tail == Some(Tail::Must) {
            check_jump(f, call).map_err(|message| {
                Diagnostic::new(f.span_of(inst), message).with_help("make it a plain call")
            })?;
        }
        if let Some(callee) = call.callee.as_symbol()
            && call.builtin() != Some(Builtin::Caught)
            && let Some(Routine::Processor(_) | Routine::X87(_)) = Routine::of(callee, module)
            && !target.meets.contains(&X86)
        {
            let message =
                format!("{} has an instruction of x86, which this target lacks", f.name());
            return Err(Diagnostic::new(f.span_of(inst), message));
        }
        if let Some(callee) = module.callee(call).filter(|callee| callee.is_declaration())
            && let Some(what) = unmet(callee)
        {
            return Err(refusal(f.span_of(inst), format!("{what}, which {} has", callee.name())));
        }
    }
    Ok(())
}

fn check_jump(f: &Function, call: &Call) -> Result<(), &'static str> {
    if call.fixed_args.is_some() || call.args.iter().any(|arg| arg.attrs.byval.is_some()) {
        Err("Whittle cannot compile a `musttail` call that is variadic or has `byval`")
    } else if keeps_registers(f) {
        Err("a function that keeps its caller's registers can make no `musttail` call")
    } else {
        Ok(())
    }
}

/// Whether only the floating point in the IR of `f` may use the registers that are not for integers.
pub(crate) fn avoids_vectors(f: &Function, target: &Target) -> bool {
    f.asks_for("noimplicitfloat") || ban_on_floats(f, target).is_some()
}

/// Refuses `code`, which was selected for `f`, if it touches registers that `f` must leave alone.
pub(crate) fn check_registers(
    f: &Function,
    code: &MFunction,
    target: &Target,
) -> Result<(), Diagnostic> {
    let Some(ban) = ban_on_floats(f, target) else { return Ok(()) };
    // A variadic function saves them all, and a callee is free to change them.
    let has_floats = code.vregs().any(|vreg| code.class(vreg) != Class::Int);
    let calls_may_have = feature_in(f, target.float_bans, target).is_none()
        && f.asks_for(KEEPS_REGISTERS)
        && code.insts().any(|inst| inst.kind == Kind::Call);
    if has_floats || calls_may_have || f.signature().variadic {
        let what = format!("{ban} on {}, which may use floating-point registers", f.name());
        return Err(refusal(f.span, what));
    }
    Ok(())
}

/// What keeps `f` to the registers for integers, if anything does.
fn ban_on_floats(f: &Function, target: &Target) -> Option<String> {
    let request = f.requests.iter().find(|it| it.is_in(&["use-soft-float", KEEPS_REGISTERS]));
    feature_in(f, target.float_bans, target).or(request.copied().map(describe))
}

fn feature_in(f: &Function, list: &[&str], target: &Target) -> Option<String> {
    let feature =
        f.attrs.features().find(|it| is_listed(it, "", list) && !target.meets.contains(it))?;
    Some(format!("the target feature `{feature}`"))
}

fn describe(request: Request) -> String {
    let kind = if request.is_module_flag() { "module flag" } else { "attribute" };
    format!("the {kind} `{request}`")
}

fn refusal(span: Option<Span>, what: String) -> Diagnostic {
    Diagnostic::new(span, format!("the back end does not handle {what}"))
        .with_help("remove the attribute or option that asks for it")
}
