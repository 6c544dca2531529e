//! The `RUN:` line of a test that is written as LLVM's own are. It is read, and never executed.

use whittle_filecheck::Options;
use whittle_ir::{Diagnostic, Span};

use super::Exercise;
use super::reading::comments;

/// Words in `-passes=` that change nothing.
const IDLE: &[&str] =
    &["", "module", "cgscc", "function", "loop", "loop-mssa", "verify", "require", "invalidate"];

/// What `RUN: opt < %s -passes=… -S | FileCheck %s …` asks for.
pub struct RunLine {
    /// The passes before the exercise's own. They come from the solutions.
    pub before: Vec<String>,
    /// Likewise, the passes after it.
    pub after: Vec<String>,
    pub options: Options,
}

impl RunLine {
    /// The first line of `text` that runs the pass of `exercise`, if it has any such lines at all.
    pub fn find(text: &str, exercise: &Exercise) -> Result<Option<RunLine>, Diagnostic> {
        let llvm = exercise.manifest.llvm.as_deref().unwrap_or_default();
        let mut own = passes_in(llvm);
        own.push(exercise.name.clone());

        let mut commands = Vec::new();
        for (span, line) in lines(text) {
            let words = shlex::split(&line)
                .ok_or_else(|| Diagnostic::new(span, "a quotation mark is not closed"))?;
            let is_filecheck = |word: &String| {
                let program = word.rsplit('|').next().unwrap_or_default();
                program.to_lowercase().starts_with("filecheck")
            };
            if let Some(at) = words.iter().position(is_filecheck) {
                let passes = flags(&words[..at], &["passes", "p"]).into_iter();
                let passes = passes.filter(|(flag, _)| ["passes", "p"].contains(flag));
                let passes: Vec<String> = passes.flat_map(|(_, list)| passes_in(list)).collect();
                commands.push((span, passes, words[at + 1..].to_vec()));
            }
        }
        let runs_own = |passes: &[String]| passes.iter().any(|pass| own.contains(pass));
        let chosen = commands.iter().find(|(_, passes, _)| runs_own(passes)).or(commands.first());
        let Some((span, passes, words)) = chosen else { return Ok(None) };

        // A lone pass is the exercise's, whatever LLVM calls it.
        let (before, after) = match passes.iter().position(|pass| own.contains(pass)) {
            Some(at) => {
                let after = passes[at..].iter().skip_while(|pass| own.contains(pass));
                (passes[..at].to_vec(), after.cloned().collect())
            }
            None if passes.len() <= 1 => (Vec::new(), Vec::new()),
            None => {
                let message = format!("none of these passes is `{}`", exercise.name);
                return Err(Diagnostic::new(*span, message));
            }
        };
        let has_solution =
            |pass: &&String| exercise.course.path("solutions").join(pass).join("pass.rs").is_file();
        if let Some(pass) = before.iter().chain(&after).find(|pass| !has_solution(pass)) {
            return Err(Diagnostic::new(*span, format!("there is no solution for `{pass}` here")));
        }
        let options = options(words).map_err(|message| Diagnostic::new(*span, message))?;
        Ok(Some(RunLine { before, after, options }))
    }
}

/// Each command and where it starts. A backslash continues one on the next `RUN:` line.
fn lines(text: &str) -> Vec<(Span, String)> {
    let mut commands = Vec::<(Span, String)>::new();
    for (span, comment) in comments(text) {
        if let Some(command) = comment.trim_start_matches([';', ' ', '\t']).strip_prefix("RUN:") {
            match commands.last_mut() {
                Some((_, open)) if open.ends_with('\\') => {
                    open.pop();
                    *open += command;
                }
                _ => commands.push((span, command.into())),
            }
        }
    }
    commands
}

/// The passes in a list such as `function(sroa<modify-cfg>),print<domtree>`.
fn passes_in(list: &str) -> Vec<String> {
    let name = |word: &str| {
        let word = word.trim().trim_start_matches("print<");
        word.split(['<', '>']).next().unwrap_or_default().to_string()
    };
    let names = list.split([',', '(', ')']).map(name);
    names.filter(|name| !IDLE.contains(&&**name)).collect()
}

/// Each flag and its value. One of `with_value` may have that in the next word.
fn flags<'a>(words: &'a [String], with_value: &[&str]) -> Vec<(&'a str, &'a str)> {
    let (mut words, mut flags) = (words.iter(), Vec::new());
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix("--").or(word.strip_prefix('-')) else { continue };
        flags.push(match (flag.strip_prefix('D'), flag.split_once('=')) {
            _ if with_value.contains(&flag) => (flag, words.next().map_or("", String::as_str)),
            (Some(definition), _) => ("D", definition),
            (None, pair) => pair.unwrap_or((flag, "")),
        });
    }
    flags
}

fn options(words: &[String]) -> Result<Options, String> {
    const WITH_VALUE: &[&str] =
        &["check-prefix", "check-prefixes", "comment-prefixes", "implicit-check-not", "D"];
    let mut options = Options::default();
    for (flag, value) in flags(words, WITH_VALUE) {
        let list = value.split(',').map(str::to_string);
        let is_on = !["false", "0"].contains(&value);
        match (flag, value.split_once('=')) {
            ("check-prefix" | "check-prefixes", _) => options.prefixes.extend(list),
            ("comment-prefixes", _) => options.comment_prefixes.extend(list),
            ("implicit-check-not", _) => options.implicit_check_not.push(value.into()),
            ("D", Some((name, text))) => options.defines.push((name.into(), text.into())),
            ("strict-whitespace", _) => options.strict_whitespace = is_on,
            ("match-full-lines", _) => options.match_full_lines = is_on,
            ("allow-unused-prefixes", _) => options.allow_unused_prefixes = is_on,
            ("enable-var-scope", _) => options.enable_var_scope = is_on,
            ("allow-empty" | "dump-input" | "v" | "vv", _) => {}
            _ => return Err(format!("FileCheck's option `--{flag}` is not supported")),
        }
    }
    Ok(options)
}
