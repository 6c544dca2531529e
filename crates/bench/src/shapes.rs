//! C programs of any size, in the shapes on which compilers tend to take quadratic time.

/// Writes a function `unsigned shape(unsigned *p, unsigned x)` of about so many statements.
type Shape = fn(usize) -> String;

const SHAPES: [(&str, Shape); 6] = [
    ("memory", memory),
    ("ifs", ifs),
    ("live", live),
    ("loops", loops),
    ("switch", switch),
    ("calls", calls),
];

/// The name of every shape.
pub fn names() -> Vec<String> {
    SHAPES.iter().map(|(name, _)| name.to_string()).collect()
}

/// A whole program, which prints a checksum of all that the shape computes.
pub fn program(name: &str, size: usize) -> String {
    let (_, shape) = SHAPES.iter().find(|(known, _)| *known == name).expect("a known shape");
    let shape = shape(size);
    format!(
        r#"int printf(const char *, ...);
unsigned data[{size}];
static void stir(unsigned *p) {{ p[0] += 7; }}
void (*volatile outside)(unsigned *) = stir;
{shape}
unsigned (*volatile entry)(unsigned *, unsigned) = shape;
int main(void) {{
    unsigned sum = 0;
    for (unsigned i = 0; i < {size}; i++) data[i] = i * 2654435761u >> 7;
    for (unsigned x = 0; x < 50; x++) sum = sum * 31 + entry(data, x * 37);
    for (unsigned i = 0; i < {size}; i++) sum = sum * 31 + data[i];
    printf("%u\n", sum);
}}
"#
    )
}

/// Loads and stores in one block.
fn memory(size: usize) -> String {
    function(lines(size, |i| {
        format!("p[{i}] = p[{}] + (p[{}] ^ x);", (i * 7 + 3) % size, (i * 13 + 5) % size)
    }))
}

/// One `if` after another, each on the result of the last.
fn ifs(size: usize) -> String {
    function(lines(size, |i| format!("if (x & {}) {{ x = x * 5 + p[{i}]; p[{i}] = x; }}", i + 1)))
}

/// Values that are all loaded before a call, and used after it.
fn live(size: usize) -> String {
    let loads = lines(size.div_ceil(2), |i| format!("unsigned v{i} = p[{i}] + x;"));
    let uses = lines(size.div_ceil(2), |i| format!("x = x * 3 ^ v{i};"));
    function(format!("{loads}outside(p);\n{uses}"))
}

/// Loops in a row, of a length that the compiler does not know.
fn loops(size: usize) -> String {
    function(lines(size, |i| {
        format!("for (unsigned i = 0; i < p[{i}] % 16; i++) x = x * 3 + (i ^ {i});")
    }))
}

/// One `switch`, with dense runs of cases and gaps between them.
fn switch(size: usize) -> String {
    let cases = lines(size, |i| {
        format!("case {}: x = x * {} + p[{i}]; break;", i + i / 100 * 300, 2 * i + 3)
    });
    function(format!("switch (x) {{\n{cases}}}\n"))
}

/// Functions that each call the one before.
fn calls(size: usize) -> String {
    let header = |i| format!("static unsigned f{i}(unsigned *p, unsigned x)");
    let chain =
        lines(size, |i| format!("{} {{ return f{i}(p, x * 3 + p[{i}]) ^ {i}; }}", header(i + 1)));
    format!("{} {{ return x; }}\n{chain}{}", header(0), function(format!("x = f{size}(p, x);\n")))
}

fn function(body: String) -> String {
    format!("unsigned shape(unsigned *p, unsigned x) {{\n{body}return x;\n}}")
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|i| line(i) + "\n").collect()
}
