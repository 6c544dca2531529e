//! The inline assembly whose meaning is known: none at all, a few questions to the processor, and
//! system calls.

use super::large;
use super::lexer::Token;
use super::refused::refuse;
use super::{Kind, Parser, Result};
use crate::{BinOp, Builder, Builtin, CastOp, Const, Int, Intrinsic, Op, Type, Value};

/// Instructions that change nothing but how long a program takes.
const IDLE: &[&str] = &["nop", "pause", "rep", "rep nop", "yield", "isb", "isb sy"];

/// Where the operands of [`Builtin::Syscall`] are.
const SYSCALL: &[&str] = &["di", "si", "dx", "r10", "r8", "r9", "ax"];

/// Where the operands of an `asm` are. A register is named as in `{ax}`, and `r` is any.
struct Places {
    /// One for each part of the result.
    outputs: Vec<String>,
    /// For each argument, its place, and the part of the result that shares it.
    inputs: Vec<(String, Option<usize>)>,
}

impl Parser<'_> {
    /// What follows `asm`.
    pub(super) fn assembly(&mut self, keyword: Token, ty: Type) -> Result<Op> {
        while self.token.kind == Kind::Word {
            self.advance();
        }
        let code = self.string()?;
        self.expect(",")?;
        let places = Places::of(&self.string()?);
        let args = self.plain_args()?;
        self.claims.args.clear();
        let types = self.body().f.types_of(&args);
        let lines = instructions(&code);
        let is_idle = lines.iter().all(|line| IDLE.contains(&line.as_str()));
        if is_idle && ty == Type::Void {
            return Ok(Op::Intrinsic { which: Intrinsic::Barrier, ty, args });
        }
        let results = match ty {
            Type::Struct(parts) => parts.fields.clone(),
            _ => vec![ty],
        };
        let is_whole = places.outputs.len() == results.len() && places.inputs.len() == args.len();
        let is_passed_on = |(&(_, output), &ty): (&(String, Option<usize>), &Type)| {
            output.is_none_or(|output| {
                results[output] == ty || results[output].is_int() && ty.is_int()
            })
        };
        let is_word = |ty: &Type| ty.is_int() || *ty == Type::Ptr;
        let is_simple = is_whole && results.iter().chain(&types).all(is_word);
        match question(&lines).filter(|&it| is_simple && places.suit(it)) {
            Some(builtin) => {
                self.called_intrinsics.push(builtin.declaration(Type::Void));
                Ok(self
                    .stand_in(ty, &args, move |build, args| places.ask(build, builtin, ty, args)))
            }
            None if is_idle && is_whole && places.inputs.iter().zip(&types).all(is_passed_on) => {
                Ok(self.stand_in(ty, &args, move |build, args| {
                    build.intrinsic(Intrinsic::Barrier, Type::Void, args);
                    gather(build, ty, |_, output| {
                        places
                            .inputs
                            .iter()
                            .position(|it| it.1 == Some(output))
                            .map(|index| args[index])
                    })
                }))
            }
            None => {
                let first = lines.first().map_or("", |line| line.split(' ').next().unwrap_or(line));
                let what = format!("this inline assembly (`{first}`)");
                Err(refuse(keyword.span, &what, "move it to a function in another file"))
            }
        }
    }
}

/// The instructions in `code`, without comments, in lower case and with single spaces.
fn instructions(code: &str) -> Vec<String> {
    let mut pieces = code.split("/*");
    let first = pieces.next().unwrap_or_default().to_string();
    let code =
        pieces.fold(first, |code, piece| code + piece.split_once("*/").map_or("", |it| it.1));
    let lines = code.lines().flat_map(|line| line.split('#').next()?.split("//").next());
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    lines.flat_map(|line| line.split(';')).map(words).filter(|line| !line.is_empty()).collect()
}

/// What these instructions ask. Around `cpuid`, `rbx` may be swapped with an operand.
fn question(lines: &[String]) -> Option<Builtin> {
    let is_swap = |line: &str, opcode: &str| {
        line.starts_with(opcode) && line.contains("bx") && line.contains('$')
    };
    match &Vec::from_iter(lines.iter().map(String::as_str))[..] {
        ["cpuid"] => Some(Builtin::Cpuid),
        [before, "cpuid", after]
            if (is_swap(before, "mov") || is_swap(before, "xchg")) && is_swap(after, "xchg") =>
        {
            Some(Builtin::Cpuid)
        }
        ["xgetbv" | ".byte 0x0f, 0x01, 0xd0"] => Some(Builtin::Xgetbv),
        ["syscall"] => Some(Builtin::Syscall),
        ["rdtsc"] => Some(Builtin::Rdtsc),
        _ => None,
    }
}

impl Places {
    fn of(constraints: &str) -> Places {
        let mut places = Places { outputs: Vec::new(), inputs: Vec::new() };
        for constraint in constraints.split_terminator(',').filter(|it| !it.starts_with('~')) {
            let place = constraint.trim_matches(['=', '&', '{', '}']);
            let place = place
                .strip_prefix(['e', 'r'])
                .filter(|it| it.len() == 2 && !it.starts_with('1'))
                .unwrap_or(place);
            // An output to memory is an argument, which is its address.
            if constraint.starts_with('=') && !constraint.contains('*') {
                places.outputs.push(place.into());
            } else {
                let output = place.parse().ok().filter(|&it: &usize| it < places.outputs.len());
                places.inputs.push((output.map_or(place, |it| &places.outputs[it]).into(), output));
            }
        }
        places
    }

    /// Whether each operand is in a register that `builtin` has a use for.
    fn suit(&self, builtin: Builtin) -> bool {
        let (read, written): (&[&str], &[&str]) = match builtin {
            Builtin::Cpuid => (&["ax", "cx"], &["ax", "bx", "r", "cx", "dx"]),
            Builtin::Syscall => (SYSCALL, &["ax", "cx", "r11"]),
            _ => (&["ax", "cx"], &["ax", "dx"]),
        };
        self.outputs.iter().all(|place| written.contains(&place.as_str()))
            && self.outputs.iter().filter(|place| matches!(place.as_str(), "bx" | "r")).count() <= 1
            && self.inputs.iter().all(|(place, _)| read.contains(&place.as_str()))
    }

    fn ask(&self, build: &mut Builder, builtin: Builtin, ty: Type, args: &[Value]) -> Value {
        let (registers, width): (&[&str], _) = match builtin {
            Builtin::Cpuid => (&["ax", "cx"], Type::I32),
            Builtin::Xgetbv => (&["cx"], Type::I32),
            Builtin::Syscall => (SYSCALL, Type::I64),
            _ => (&[], Type::Void),
        };
        let operands = Vec::from_iter(registers.iter().map(|register| {
            let index = self.inputs.iter().position(|(place, _)| place == register);
            resize(build, index.map(|index| args[index]), width)
        }));
        let answer = Value::from(build.call(builtin.call(Type::Void, &operands)));
        gather(build, ty, |build, output| {
            let index = ["ax", "bx", "cx", "dx"]
                .iter()
                .position(|it| *it == self.outputs[output])
                .unwrap_or(1);
            let word = match (builtin, index) {
                (Builtin::Cpuid, _) => large::field(build, answer, index as u32),
                // The other two are only overwritten.
                (Builtin::Syscall, _) => return (index == 0).then_some(answer),
                (_, 0) => answer,
                _ => build.binary(BinOp::LShr, answer, Int::new(64, 32)).into(),
            };
            Some(resize(build, Some(word), Type::I32))
        })
    }
}

/// The result of an `asm`, a `ty`, from what `output` gives for each part.
fn gather(
    build: &mut Builder,
    ty: Type,
    output: impl Fn(&mut Builder, usize) -> Option<Value>,
) -> Value {
    let part = |build: &mut Builder, index, ty| {
        let value = output(build, index);
        resize(build, value, ty)
    };
    let Type::Struct(parts) = ty else { return part(build, 0, ty) };
    parts.fields.iter().enumerate().fold(Const::Poison(ty).into(), |aggregate, (index, &ty)| {
        let element = part(build, index, ty);
        build.insert(Op::InsertValue { aggregate, element, path: vec![index as u32] }).into()
    })
}

/// What a register holds, as a `to`. If nothing was put there, zero will do.
fn resize(build: &mut Builder, value: Option<Value>, to: Type) -> Value {
    let Some(value) = value else { return Const::zero(to).into() };
    match (build.function().type_of(value), to) {
        (Type::Ptr, Type::Ptr) => value,
        (Type::Ptr, _) => build.cast(CastOp::PtrToInt, value, to).into(),
        (_, Type::Ptr) => build.cast(CastOp::IntToPtr, value, to).into(),
        _ => build.resize(value, to),
    }
}
