use std::fs;

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::Book;

const ANSWER: &str = "define i32 @main() {\n  %n = mul i32 6, 7\n  ret i32 %n\n}\n";

/// A chapter whose example opens on line 3.
fn example(words: &str, text: &str) -> String {
    format!("# Chapter\n\n```llvm {words}\n{text}```\n")
}

#[track_caller]
fn refused(chapter: &str, line: usize, message: &str) {
    let place = contains(format!("chapter.md:{line}: "));
    Book::with(chapter).command(&["check"]).assert().code(1).stderr(place.and(contains(message)));
}

#[track_caller]
fn built(book: &Book) -> String {
    book.command(&["build"]).assert().success();
    let page = fs::read_to_string(book.root().join("../target/book/part/chapter.html")).unwrap();
    page[page.find("<main>").unwrap()..page.find("</main>").unwrap()].to_string()
}

#[test]
fn the_course_passes_its_checks() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whittle-book"));
    command.arg("check").current_dir(std::env::temp_dir()).assert().success();
}

#[test]
fn problems_is_named_as_it_is_typed() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whittle-book"));
    command.arg("problems").assert().code(2).stderr(contains("Usage: cargo xtask problems"));
}

#[test]
fn a_chapter_that_names_its_place_is_listed_and_numbered_there() {
    let book = Book::with("# Chapter\n\n[Mine](../mine.md)\n");
    book.write("src/SUMMARY.md", "- [Chapter](part/chapter.md)\n- [Playground](playground.md)\n");
    book.write("src/mine.md", "<!-- after: part/chapter.md -->\n\n# My own\n");
    built(&book);
    let contents = fs::read_to_string(book.root().join("../target/book/toc.html")).unwrap();
    for entry in ["1.</strong> Chapter", "2.</strong> My own", "3.</strong> Playground"] {
        assert!(contents.contains(entry), "{entry} is not in {contents}");
    }
}

#[test]
fn results_are_shown_and_check_lines_are_not() {
    let chapter = example("passes=constprop cfg", &format!("{ANSWER}; CHECK: ret i32 42\n"));
    let page = built(&Book::with(&chapter));
    assert!(
        page.contains(">42<") && page.contains("line added") && page.contains("class=\"graph\"")
    );
    assert!(!page.contains("CHECK"));
    let as_on_windows = format!("\u{feff}{}", chapter.replace('\n', "\r\n"));
    assert_eq!(built(&Book::with(&as_on_windows)), page);
}

#[test]
fn a_contract_is_found_however_its_solution_was_saved() {
    let book = Book::with("# Chapter\n\n{{#contract}}\n");
    let solution = "\u{FEFF}//! A pass.\r\n//!\r\n//! # Contract\r\n//!\r\n//! Do no harm.\r\n";
    book.write("../solutions/part/chapter/pass.rs", solution);
    assert!(built(&book).contains("Do no harm."));
}

#[test]
fn a_wrong_example_is_named_by_its_line() {
    refused(&example("", "; CHECK: x\ndefine i8 @f() {\n  ret i8 %x\n}\n"), 6, "%x");
    let false_check = format!("{ANSWER}; CHECK: ret i32 43\n");
    refused(&example("passes=constprop", &false_check), 8, "ret i32 42");
    refused(&example("", &format!("{ANSWER}; CHECK mul\n")), 8, "colon");
    refused(&example("", &format!("{ANSWER}; CHECK: mul\n; CHECK-NXET: ret\n")), 9, "colon");
    refused(&example("pases=dce", ANSWER), 3, "`pases=dce` is not a word");
    refused(&example("passes=dec", ANSWER), 3, "no pass `dec`");
    refused(&example("passes=dec expect=error", ANSWER), 3, "no pass `dec`");
    refused(&example("cfg=mian", ANSWER), 3, "no function `@mian`");
    refused(&example("expect=error", ANSWER), 3, "nothing goes wrong");
    refused("```c beside\nint x;\n```\n\nText\n", 1, "must follow");
}

#[test]
fn a_broken_link_is_named_by_its_line() {
    refused("# A\n\n[b](b.md)\n", 3, "names no chapter");
    refused("# A\n\n[b](../playground.md#nowhere)\n", 3, "names a heading");
    refused("# A\n\n[b][undefined]\n", 3, "is not defined");
    refused("# A\n\n[b](../../book.toml)\n", 3, "leads out of the book");
    refused("# A\n\n![b](b.png)\n", 3, "names no file");
    refused("# A\n\n<img src='https://example.invalid/b.png'>\n", 3, "another site");
}

#[test]
fn links_are_checked_against_the_ids_that_mdbook_gives() {
    let ids = ["what-nsw-isnt", "twice", "twice-1", "own", "a-term"];
    let links: String = ids.iter().map(|id| format!("[x](chapter.md#{id}) ")).collect();
    let headings = "# What `nsw` isn't\n## Twice\n## Twice\n## X {#own}\nA term\n: Its meaning\n";
    let page = built(&Book::with(&format!("{headings}\n{links}\n")));
    assert!(ids.iter().all(|id| page.contains(&format!("id=\"{id}\""))));
}

#[test]
fn includes_are_run_and_must_exist() {
    let book = Book::with(&example("passes=constprop", "{{#include answer.ll}}\n"));
    book.write("src/part/answer.ll", ANSWER);
    assert!(built(&book).contains(">42<"));
    refused("# A\n\n```rust\n{{#include gone.rs}}\n```\n", 4, "names no file");
    refused("# A\n\n```rust\n{{#include ../SUMMARY.md:gone}}\n```\n", 4, "names an anchor");
}

#[test]
fn an_example_can_stand_in_a_list_or_a_quotation() {
    let block = |margin: &str| -> String {
        format!("```llvm\n{ANSWER}```\n*after*")
            .lines()
            .map(|it| format!("{margin}{it}\n"))
            .collect()
    };
    let page = built(&Book::with(&format!("1. Item\n\n{}\n{}", block("   "), block("> "))));
    let page = page.replace('\n', "");
    assert!(page.contains("</figure><p><em>after</em></p></li>"));
    assert!(page.contains("</figure><p><em>after</em></p></blockquote>"));
}

#[test]
fn with_no_command_it_is_a_preprocessor() {
    let book = Book::with("");
    let program = || assert_cmd::Command::new(env!("CARGO_BIN_EXE_whittle-book"));
    program().args(["supports", "html"]).assert().success();
    program().args(["supports", "epub"]).assert().code(1);
    let chapter = json!({
        "name": "A", "content": example("passes=constprop", ANSWER), "number": null,
        "sub_items": [], "path": "a.md", "source_path": "a.md", "parent_names": [],
    });
    let config = json!({ "preprocessor": { "whittle": { "wasm": false } } });
    let context = json!({ "root": book.root(), "config": config, "renderer": "html", "mdbook_version": "0.5.4" });
    let input = json!([context, { "items": [{ "Chapter": chapter }] }]);
    let done = program().write_stdin(input.to_string()).assert().success();
    let output: Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert!(output["items"][0]["Chapter"]["content"].as_str().unwrap().contains(">42<"));
}
