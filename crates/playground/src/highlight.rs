//! Colours for LLVM IR and assembly.
//!
//! A token's class follows from its shape and its place in the line, so there is no list of opcodes
//! to keep, and text that does not parse is coloured too.

use html_escape::encode_text;

/// What a listing is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// LLVM IR.
    Llvm,
    /// Machine IR.
    Machine,
    /// Assembly for any target, in the syntax of the GNU assembler.
    Assembly,
}

const TYPES: &[&str] = &["void", "ptr", "float", "double", "half", "label", "metadata"];
const CONSTANTS: &[&str] = &["true", "false", "null", "undef", "poison", "zeroinitializer"];

/// One line as markup, in which each coloured token is an element called `tag`.
pub fn highlight(line: &str, language: Language, tag: &str) -> String {
    let mut out = String::new();
    for (token, class) in tokens(line, language) {
        let token = encode_text(token);
        match class {
            "" => out += &token,
            _ => out += &format!(r#"<{tag} class="t-{class}">{token}</{tag}>"#),
        }
    }
    out
}

/// A line of IR without its comment and its spaces.
pub fn bare(line: &str) -> String {
    let code = tokens(line, Language::Llvm).filter(|&(_, class)| class != "comment");
    code.map(|(token, _)| token.trim()).collect()
}

/// The pieces of a line, each with its class, which may be empty.
fn tokens(mut rest: &str, language: Language) -> impl Iterator<Item = (&str, &'static str)> {
    let mut awaits_opcode = true;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let is_comment = match language {
            Language::Llvm | Language::Machine => first == ';',
            // On AArch64, `#8` is a number.
            Language::Assembly => ["# ", "//", "; "].iter().any(|it| rest.starts_with(it)),
        };
        let length = if is_comment { rest.len() } else { token_length(rest) };
        let (token, after) = rest.split_at(length);
        let class = match first {
            _ if is_comment => "comment",
            _ if awaits_opcode && after.starts_with(':') && first != '%' => "label",
            _ if token.ends_with('"') && !matches!(first, '%' | '@') => "string",
            _ if token
                .trim_start_matches(['-', '$', '#'])
                .starts_with(|c: char| c.is_ascii_digit()) =>
            {
                "number"
            }
            '$' if language == Language::Machine => "type",
            '%' => "local",
            '@' => "global",
            '!' => "comment",
            _ if !is_word_part(first) => "",
            _ => word_class(token, language, awaits_opcode),
        };
        // `tail call` is one operation in two words.
        awaits_opcode = token == "="
            || token.ends_with("tail")
            || awaits_opcode && matches!(class, "" | "label")
            // A line of machine IR may start with its position.
            || awaits_opcode && (class, language) == ("number", Language::Machine);
        rest = after;
        Some((token, class))
    })
}

fn token_length(text: &str) -> usize {
    let sigil = usize::from(text.starts_with(['%', '@', '!', '#']) || text.starts_with("c\""));
    let length = match text[sigil..].strip_prefix('"') {
        Some(quoted) => quoted.find('"').map_or(text.len(), |end| sigil + end + 2),
        None => text[sigil..].find(|c| !is_word_part(c)).map_or(text.len(), |end| sigil + end),
    };
    length.max(text.chars().next().map_or(0, char::len_utf8))
}

fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$' | '-' | '+')
}

fn word_class(word: &str, language: Language, is_first: bool) -> &'static str {
    let is_integer_type = word.strip_prefix('i').is_some_and(|bits| bits.parse::<u32>().is_ok());
    match language {
        _ if !word.contains(char::is_alphabetic) => "",
        Language::Llvm if is_integer_type || TYPES.contains(&word) => "type",
        Language::Llvm if CONSTANTS.contains(&word) => "number",
        Language::Assembly if is_first && word.starts_with('.') => "keyword",
        Language::Machine if word.starts_with("bb") => "label",
        Language::Machine if matches!(word, "live" | "function") => "keyword",
        _ if is_first => "opcode",
        Language::Llvm | Language::Machine => "keyword",
        Language::Assembly if word.starts_with('.') => "label",
        Language::Assembly => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classes(line: &str, language: Language) -> String {
        assert_eq!(tokens(line, language).map(|(token, _)| token).collect::<String>(), line);
        let coloured = tokens(line, language).filter(|(_, class)| !class.is_empty());
        coloured.map(|(token, class)| format!("{class}:{token}")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ir() {
        assert_eq!(
            classes("  %a.1 = add nsw i32 %\"b;\", -1 ; é", Language::Llvm),
            "local:%a.1 opcode:add keyword:nsw type:i32 local:%\"b;\" number:-1 comment:; é"
        );
        assert_eq!(classes("7: ret void", Language::Llvm), "label:7 opcode:ret type:void");
        assert_eq!(classes("c\"a\" é @\"open", Language::Llvm), "string:c\"a\" global:@\"open");
    }

    #[test]
    fn assembly() {
        assert_eq!(
            classes("\tmovl $-4, 8(%rsp) # spill", Language::Assembly),
            "opcode:movl number:$-4 number:8 local:%rsp comment:# spill"
        );
        assert_eq!(
            classes(".L1: add x0, #8", Language::Assembly),
            "label:.L1 opcode:add number:#8"
        );
        assert_eq!(
            classes("\tb.lt\t.L1 // %loop", Language::Assembly),
            "opcode:b.lt label:.L1 comment:// %loop"
        );
        assert_eq!(
            classes("\tldr\td0, [x16, _a@PAGEOFF] ; %x", Language::Assembly),
            "opcode:ldr global:@PAGEOFF comment:; %x"
        );
        assert_eq!(
            classes("1:\tfsd\tfa0, -8(sp) # spill", Language::Assembly),
            "label:1 opcode:fsd number:-8 comment:# spill"
        );
    }
}
