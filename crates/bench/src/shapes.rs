//! C programs of any size, in the shapes on which compilers tend to take quadratic time.
//!
//! In `shapes.txt` each starts with `== NAME: what it is`, and is the body of a function of `p` and
//! `x`. What stands above a line `--` goes before that function. What stands between `«` and `»` is
//! written `$n` times: the size, or with `NAME /4` a quarter of it. There `$i` counts from 0, `$j`
//! from 1 and `$b` backward, `$h` is half of `$i`, and `$r` and `$s` jump about.

struct Shape {
    name: &'static str,
    divisor: usize,
    text: &'static str,
}

fn shapes() -> impl Iterator<Item = Shape> {
    let starts = include_str!("shapes.txt").strip_prefix("== ").expect("a heading");
    starts.split("\n== ").map(|section| {
        let (heading, text) = section.split_once('\n').expect("a body");
        let (name, _) = heading.split_once(':').expect("a description");
        let (name, divisor) = name.split_once(" /").unwrap_or((name, "1"));
        Shape { name, divisor: divisor.parse().expect("a number"), text }
    })
}

/// The name of every shape.
pub fn names() -> Vec<String> {
    shapes().map(|shape| shape.name.to_string()).collect()
}

/// A whole program, which prints a checksum of all that the shape computes.
pub fn program(name: &str, size: usize) -> String {
    let shape = shapes().find(|shape| shape.name == name).expect("a known shape");
    let text = expand(shape.text, size.div_ceil(shape.divisor));
    let (above, body) = text.split_once("\n--\n").unwrap_or(("", &text));
    format!(
        r#"int printf(const char *, ...);
static unsigned data[{size} + 99], sum;
static void stir(unsigned *p) {{ p[0] += 7; }}
static unsigned note(unsigned x) {{ sum = sum * 69069 + x + 1; return sum ^ sum >> 16; }}
static void (*volatile outside)(unsigned *) = stir;
static unsigned (*volatile ask)(unsigned) = note;
#define use(x) (void)ask(x)
#define step() ask(0)
{above}
unsigned shape(unsigned *p, unsigned x) {{
{body}
return x;
}}
unsigned (*volatile entry)(unsigned *, unsigned) = shape;
int main(void) {{
    for (unsigned i = 0; i < {size}; i++) data[i] = i * 2654435761u >> 7;
    for (unsigned x = 0; x < 50; x++) note(entry(data, x * 37));
    for (unsigned i = 0; i < {size}; i++) note(data[i]);
    printf("%u\n", sum);
}}
"#
    )
}

fn expand(text: &str, n: usize) -> String {
    let mut expanded = String::new();
    for (place, part) in text.replace("$n", &n.to_string()).split(['«', '»']).enumerate() {
        if place % 2 == 0 {
            expanded += part;
            continue;
        }
        for i in 0..n {
            let numbers = [i, i + 1, n - 1 - i, i / 2, (i * 7 + 3) % n, (i * 13 + 5) % n];
            let names = ["$i", "$j", "$b", "$h", "$r", "$s"].into_iter().zip(numbers);
            let line = format!("{part}\n");
            expanded += &names.fold(line, |line, (name, it)| line.replace(name, &it.to_string()));
        }
    }
    expanded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_repeated_with_its_numbers() {
        assert_eq!(expand("f(«$i-$b,» $n)", 2), "f(0-1,\n1-0,\n 2)");
        assert!(names().iter().all(|name| !program(name, 3).contains(['$', '«'])));
    }
}
