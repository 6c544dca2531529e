//! What is known of the C library. Its headers say little, and the standard says the rest.

use whittle_pass::*;

/// What a function may touch besides the memory behind its arguments.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Nothing,
    Errno,
    Heap,
    HeapAndErrno,
    Anything,
}

/// The reach of the function `name`, and its prototype: a letter for the result, and then one for
/// each parameter.
///
/// `v` is `void`, `i` and `l` are integers of 32 and 64 bits, `d` and `f` are floats, and `.` is
/// `...`. Pointers are `n` for new memory, `r` for one that is only read, and `x` for one that is
/// also written. The function keeps no copy of these, as it may of `R` and `X`.
fn entry(name: &str) -> Option<(Reach, &'static str)> {
    use Reach::*;
    Some(match name {
        "strlen" => (Nothing, "lr"),
        "strnlen" => (Nothing, "lrl"),
        "strcmp" => (Nothing, "irr"),
        "strncmp" | "memcmp" | "bcmp" => (Nothing, "irrl"),
        "strspn" | "strcspn" => (Nothing, "lrr"),
        "strchr" | "strrchr" => (Nothing, "XRi"),
        "memchr" => (Nothing, "XRil"),
        "strstr" | "strpbrk" => (Nothing, "XRr"),
        "strcpy" | "stpcpy" | "strcat" => (Nothing, "XXr"),
        "strncpy" | "strncat" => (Nothing, "XXrl"),
        "malloc" => (HeapAndErrno, "nl"),
        "calloc" | "aligned_alloc" => (HeapAndErrno, "nll"),
        "free" => (Heap, "vx"),
        "strdup" => (Anything, "nr"),
        "putchar" => (Anything, "ii"),
        "puts" | "atoi" => (Anything, "ir"),
        "fputc" => (Anything, "iiX"),
        "fputs" => (Anything, "irX"),
        "fwrite" => (Anything, "lrllX"),
        "fread" => (Anything, "lxllX"),
        "printf" => (Anything, "ir."),
        "fprintf" => (Anything, "iXr."),
        "sprintf" => (Anything, "ixr."),
        "snprintf" => (Anything, "ixlr."),
        "sin" | "cos" | "tan" | "asin" | "acos" | "atan" | "sinh" | "cosh" | "tanh" | "sqrt"
        | "cbrt" | "exp" | "exp2" | "expm1" | "log" | "log2" | "log10" | "log1p" => (Errno, "dd"),
        "sinf" | "cosf" | "tanf" | "tanhf" | "sqrtf" | "expf" | "logf" => (Errno, "ff"),
        "pow" | "atan2" | "fmod" | "hypot" => (Errno, "ddd"),
        "powf" | "atan2f" | "fmodf" => (Errno, "fff"),
        _ => return None,
    })
}

/// Gives each declaration of a library function the attributes that are true of it.
pub fn run(module: &mut Module, _: &ModuleContext) {
    // Transforms of one function may want to call these. If none does, `globaldce` drops them.
    for name in ["putchar", "puts", "fputc", "fputs", "strlen"].map(Symbol::new) {
        if let (None, Some((_, prototype))) = (module.linking(name), entry(name.as_str())) {
            module.add_function(Function::new(name, signature(prototype)));
        }
    }
    for f in module.functions.values_mut() {
        if let Some((reach, prototype)) = entry_of(f) {
            describe(f, reach, prototype);
        }
    }
}

/// The name of the library function that `call`, in `f`, is known to call.
pub fn called(f: &Function, module: &Module, call: &Call) -> Option<&'static str> {
    let callee = module.callee(call).filter(|callee| entry_of(callee).is_some())?;
    (is_standard(call.attrs.and(f.attrs)) && call.fits(f, callee)).then(|| callee.name().as_str())
}

/// A call of the library function `name`, if the module declares it.
pub fn call(module: &Module, name: &str, args: &[Value]) -> Option<Op> {
    let callee = module.functions.get(&Symbol::new(name)).filter(|it| entry_of(it).is_some())?;
    Some(Op::Call(Box::new(Call::new(callee.name(), callee.signature(), args))))
}

fn is_standard(attrs: FnAttrs) -> bool {
    !attrs.flags.intersects(FnFlags::NOBUILTIN | FnFlags::NO_BUILTINS)
}

/// The entry for `f`, unless the program has its own idea of that name.
fn entry_of(f: &Function) -> Option<(Reach, &'static str)> {
    let (reach, prototype) = entry(f.name().as_str()).filter(|_| f.is_declaration())?;
    let types = |it: &Signature| {
        (it.result.ty, it.params.iter().map(|param| param.ty).collect::<Vec<_>>(), it.variadic)
    };
    (is_standard(f.attrs) && types(f.signature()) == types(&signature(prototype)))
        .then_some((reach, prototype))
}

fn signature(prototype: &str) -> Signature {
    let ty = |letter| match letter {
        'v' => Type::Void,
        'i' => Type::I32,
        'l' => Type::I64,
        'f' => Type::Float,
        'd' => Type::Double,
        _ => Type::Ptr,
    };
    let types: Vec<Type> = prototype.trim_end_matches('.').chars().map(ty).collect();
    Signature { variadic: prototype.ends_with('.'), ..Signature::new(types[0], &types[1..]) }
}

fn describe(f: &mut Function, reach: Reach, prototype: &str) {
    let mut memory = MemoryEffects::everywhere(Effect::None);
    for (param, letter) in f.params().into_iter().zip(prototype.chars().skip(1)) {
        let (effect, flags) = match letter {
            'r' => (Effect::Read, ParamFlags::READONLY | ParamFlags::NOCAPTURE),
            'R' => (Effect::Read, ParamFlags::READONLY),
            'x' => (Effect::ReadWrite, ParamFlags::NOCAPTURE),
            'X' => (Effect::ReadWrite, ParamFlags::empty()),
            _ => continue,
        };
        let attrs = f.param_attrs(param);
        f.set_param_attrs(param, ParamAttrs { flags: attrs.flags | flags, ..attrs });
        memory.args = memory.args | effect;
    }
    if prototype.starts_with('n') {
        let mut result = f.signature().result;
        result.attrs.flags |= ParamFlags::NOALIAS;
        f.set_result(result);
    }
    if matches!(reach, Reach::Heap | Reach::HeapAndErrno) {
        memory.inaccessible = Effect::ReadWrite;
    }
    if matches!(reach, Reach::Errno | Reach::HeapAndErrno) {
        memory.other = Effect::Write;
        f.attrs.flags |= FnFlags::ERRNO_ONLY;
    }
    if reach != Reach::Anything {
        f.attrs.memory = f.attrs.memory & memory;
        f.attrs.flags |= FnFlags::NOUNWIND | FnFlags::WILLRETURN;
    }
    if matches!(reach, Reach::Nothing | Reach::Errno) {
        f.attrs.flags |= FnFlags::NOFREE | FnFlags::NOSYNC;
    }
}
