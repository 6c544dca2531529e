//! What an answer may be made of, and what it may reach.

use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{Sandbox, assert_has, json, text};

#[test]
fn no_solution_can_be_named() {
    let course = Sandbox::new();
    for (body, complaint) in [
        ("cx.run_variant(\"gvn\", \"\", f)", "no method named `run_variant`"),
        ("_ = cx.slots.get(\"gvn\")", "private"),
        ("whittle_solutions::gvn::run(f, cx)", "whittle_solutions"),
        ("extern crate whittle_solutions;", "can't find crate"),
        ("extern crate whittle_codegen;", "can't find crate"),
        ("extern crate whittle_ir;", "can't find crate"),
        ("#[allow(unsafe_code)] unsafe extern \"Rust\" { safe fn gvn(); }", "forbid"),
    ] {
        course.write_pass("lvn", body);
        assert_has(&text(course.xtask("grade lvn").code(1)), &["does not compile", complaint]);
    }
}

#[test]
fn the_context_leads_to_no_solution_of_the_same_job() {
    let course = Sandbox::new();
    let promote = "pub fn run(f: &mut Function, cx: &Context) { cx.promote_slots(f) }";
    let own_table = "pub fn run(f: &mut Function, cx: &Context) {
        Context::new(cx.module(), &Slots::default(), &Cache::default()).promote_slots(f) }";
    let solver = "pub fn run(f: &mut Function, _: &Context) {
        ModuleContext::new(&Slots::default()).solver(f).finish(f) }";
    let analysis = |result: &str, call: &str| {
        format!("pub fn run(f: &Function, cx: &Context) -> {result} {{ _ = {call}; todo!() }}")
    };
    let overflow = "overflowed its stack";
    let doors = [
        // Each of these gets the answer itself.
        ("mem2reg", promote.to_string(), overflow),
        ("opcount", analysis("OpCounts", "cx.analysis::<OpCounts>(f)"), overflow),
        ("domtree", analysis("DomTree", "cx.dominators(f)"), overflow),
        ("loops", analysis("Loops", "cx.scev(f).loops()"), overflow),
        ("alias", analysis("Aliases", "cx.aliases(f)"), overflow),
        ("scev", analysis("Scev", "cx.scev(f)"), overflow),
        // `mem2reg` does no step of these.
        ("sroa", promote.to_string(), ""),
        ("dse", promote.to_string(), ""),
        ("gvn", promote.to_string(), ""),
        // A table that a pass makes is empty.
        ("dce", own_table.to_string(), ""),
        ("sccp", solver.to_string(), "whose slot is empty"),
    ];
    course.keep_only(&doors.each_ref().map(|door| door.0));
    for (name, code, _) in &doors {
        course.write(format!("exercises/{name}/pass.rs"), format!("use whittle_pass::*; {code}"));
    }
    let report = json(course.xtask("grade --all --format json").code(1));
    for (name, _, cause) in doors {
        let scores = report["exercises"].as_array().unwrap();
        let score = scores.iter().find(|score| score["exercise"] == name).unwrap();
        assert!(score["status"] == "failed" && score["points"] == 0, "{score}");
        assert_has(&score.to_string(), &[cause]);
    }
}

#[test]
fn an_answer_cannot_use_its_neighbour_even_where_both_are_built() {
    let course = Sandbox::new();
    course.keep_only(&["dce", "adce"]);
    course.solve("adce");
    course.write_dce("crate::adce::run(f, cx)");
    let report = text(course.xtask("grade --all").code(1));
    let line = |name| report.lines().find(|line| line.contains(name)).unwrap();
    assert!(line(" dce").contains("does not compile") && line("adce").contains("100/100"));
}

#[test]
fn an_answer_may_have_modules() {
    let course = Sandbox::new();
    course.write("exercises/dce/pass.rs", "mod helpers;\npub use helpers::inner::run;\n");
    course.write("exercises/dce/helpers.rs", "pub mod inner;\n");
    course.write("exercises/dce/helpers/inner.rs", course.read("solutions/dce/pass.rs"));
    course.write("exercises/dce/unused.rs", b"\xFF");
    course.xtask("grade dce").success();
    course.xtask("list").stdout(contains("✓ dce"));

    course.edit("exercises/dce/helpers/inner.rs", "!access.is_plain()", "false");
    course.xtask("list").stdout(contains("edited since"));
    course.xtask("grade dce").code(1).stdout(contains("Your pass broke"));
}

#[test]
fn what_official_grading_refuses_is_refused() {
    let course = Sandbox::new();
    let solution = course.path("solutions/dce/pass.rs");
    let utf16 = "\u{FEFF}//! Mine.".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let elsewhere = "no part of the answer";
    course.write("exercises/dce/notes.rs", b"\n// Caf\xE9\n");
    for (code, reason) in [
        (Vec::from("#[path = \"../../solutions/dce/pass.rs\"] mod s; pub use s::run;"), elsewhere),
        (format!("#[path = {solution:?}] mod s; pub use s::run;").into(), elsewhere),
        ("const _: &str = include_str!(\"exercise.toml\");".into(), elsewhere),
        (utf16, "dce/pass.rs is saved as UTF-16"),
        (b"// Caf\xE9".into(), "dce/pass.rs is saved as Latin-1"),
        ("mod notes;".into(), "dce/notes.rs is saved as Latin-1"),
    ] {
        course.write("exercises/dce/pass.rs", code);
        let refused = contains("\"refused\"").and(contains(reason));
        course.xtask("grade dce --format json").code(1).stdout(refused);
    }
}

#[test]
fn try_names_a_file_that_is_not_ir() {
    let course = Sandbox::new();
    course.write("mine.s", "\t.text\n\t.globl main\nmain:\n\tret\n");
    course.xtask("try dce mine.s").code(1).stderr(contains("assembly"));
}
