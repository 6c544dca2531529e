//! Words and text in, report out.

use whittle_playground::{Attempt, Example, FailureKind, Report, Student, answer};

fn run(words: &str, text: &str) -> Report {
    Example { words: words.parse().unwrap(), text, beside: None }.run()
}

fn failures(words: &str, text: &str) -> Vec<(FailureKind, Option<usize>)> {
    run(words, text).failures.iter().map(|failure| (failure.kind, failure.line)).collect()
}

/// A function of `%x` whose one instruction is on its second line.
fn function(name: &str, instruction: &str) -> String {
    format!("define i8 @{name}(i8 %x) {{\n  %y = {instruction}\n  ret i8 %y\n}}\n")
}

fn program(instruction: &str) -> String {
    format!("define i32 @main() {{\n  %y = {instruction}\n  ret i32 %y\n}}\n")
}

fn change(before: &str, after: &str) -> String {
    format!("{}; AFTER\n{}", function("f", before), function("f", after))
}

#[test]
fn a_run_is_counted_before_and_after() {
    let report = run("passes=constprop run", &program("mul i32 6, 7"));
    assert_eq!(report.results.matches("exits with status 42").count(), 2);
    let (before, after) = report.html.split_once("Running @main, after").unwrap();
    assert!(before.contains("<b>2</b> instructions") && after.contains("<b>1</b> instruction "));
}

#[test]
fn passes_that_only_print_have_no_before_and_after() {
    let report = run("passes=print<domtree> cfg run", &program("mul i32 6, 7"));
    assert_eq!(report.html.matches("<svg").count(), 1);
    assert_eq!(report.results.matches("exits with status 42").count(), 1);
}

#[test]
fn a_run_that_goes_wrong_is_placed() {
    assert_eq!(failures("run", &program("sdiv i32 1, 0")), [(FailureKind::Undefined, Some(2))]);
    assert_eq!(failures("run", &program("call i32 @main()")), [(FailureKind::Limit, Some(2))]);
    assert_eq!(failures("run", &function("f", "add i8 1, 2")), [(FailureKind::Error, None)]);
}

#[test]
fn a_comparison_has_three_verdicts() {
    let right = run("compare", &change("udiv i8 %x, 2", "lshr i8 %x, 1"));
    assert!(right.failures.is_empty() && right.results.contains("Proved: @f"));
    let new_poison = change("add i8 %x, 1", "add nsw i8 %x, 1");
    assert_eq!(failures("compare", &new_poison), [(FailureKind::Counterexample, Some(7))]);
    let never_defined = change("udiv i8 %x, 0", "add i8 %x, 1");
    assert_eq!(failures("compare", &never_defined), [(FailureKind::Undefined, None)]);
}

#[test]
fn an_error_in_the_second_module_keeps_its_line() {
    let text = change("add i8 %x, 1 ; größer", "add i8 %z, 1");
    assert_eq!(failures("compare", &text), [(FailureKind::Error, Some(7))]);
    assert!(run("compare", &text).html.contains(r#"class="line fault" data-line="7""#));
}

#[test]
fn words_that_cannot_be_met_are_not_errors_of_the_ir() {
    for words in ["compare", "asm=pdp11", "domtree=g", "passes=nothing"] {
        assert_eq!(failures(words, &function("f", "add i8 1, 2")), [(FailureKind::Misuse, None)]);
    }
}

#[test]
fn each_step_shows_its_own_change() {
    let text = "define i8 @f(i8 %x) {\n  %dead = mul i8 %x, %x\n  %y = add i8 1, 2\n  ret i8 %y\n}";
    let html = run("passes=constprop,dce,dce steps", text).html;
    let marks =
        |step: &str| (step.matches("line removed").count(), step.matches("line added").count());
    let steps: Vec<_> = html.split("data-title").skip(1).map(marks).collect();
    assert_eq!(steps, [(2, 1), (1, 0), (0, 0), (0, 1)]);
}

/// The titles of the steps in a figure, each with whether it is drawn.
fn steps(html: &str) -> Vec<(&str, bool)> {
    let steps = html.split("data-title=\"").skip(1).map(|step| step.split_once('"').unwrap());
    steps.map(|(title, rest)| (title, !rest.split_once('>').unwrap().1.starts_with("</"))).collect()
}

#[test]
fn a_level_has_a_step_for_each_pass_that_changed_something() {
    let text = "define i8 @f(i8 %x) {\n  %p = alloca i8\n  store i8 %x, ptr %p
                  %y = load i8, ptr %p\n  %z = add i8 %y, 0\n  ret i8 %z\n}";
    for level in ["-O2", "O2", "default<O2>"] {
        let html = run(&format!("passes={level} steps"), text).html;
        let titles: Vec<_> = steps(&html).into_iter().map(|(title, _)| title).collect();
        assert!(titles.starts_with(&["mem2reg on @f", "instcombine on @f"]), "{titles:?}");
        assert!(!html.contains("changes nothing"));
    }
}

#[test]
fn steps_past_the_room_for_them_are_drawn_when_chosen() {
    let sums: String =
        (0..990).map(|n| format!("  %v{} = add nuw nsw i8 %v{n}, %v0\n", n + 1)).collect();
    let text = format!("define i8 @f(i8 %v0) {{\n{sums}  ret i8 %v0\n}}");
    let figure = |step| run(&format!("passes=constprop,dce,constprop steps {step}"), &text).html;
    let drawn = |html: &str| steps(html).into_iter().map(|(_, it)| it).collect::<Vec<_>>();
    assert_eq!(drawn(&figure("")), [false, true, false, false]);
    assert_eq!(drawn(&figure("step=passes:constprop:2")), [false, true, true, true]);
}

#[test]
fn a_large_module_is_shown_one_function_at_a_time() {
    let text: String = (0..100).map(|n| function(&format!("f{n}"), "add i8 1, 2")).collect();
    let shown = |word: &str| {
        let html =
            answer(&format!("example passes=constprop cfg asm {word}\n{text}"), None).unwrap();
        let results = html.split_once("</select>").unwrap().1.to_string();
        (0..100).filter(|n| results.contains(&format!("f{n}<"))).collect::<Vec<_>>()
    };
    assert_eq!((shown(""), shown("function=f7")), (vec![0], vec![7]));
    assert_eq!(shown("function=*").len(), 100);
}

/// One whose every pass turns 42 into 43, and whose handout lacks `secret`.
struct OffByOne;

impl Student for OffByOne {
    fn withheld(&self) -> &[&'static str] {
        &["secret"]
    }

    fn attempt(&self, exercise: &str, ir: &str) -> Attempt {
        let (result, report) = (Some(ir.replace("42", "43")), format!("<{exercise}>"));
        Attempt { is_right: !ir.contains("42"), result, is_ir: exercise != "domtree", report }
    }
}

#[test]
fn the_readers_pass_takes_the_place_of_the_reference() {
    let figure = |words: &str| {
        answer(&format!("example run {words}\n{}", program("mul i32 6, 7")), Some(&OffByOne))
            .unwrap()
    };
    let has = |words: &str, parts: &[&str]| {
        let html = figure(words);
        assert!(parts.iter().all(|part| html.contains(part)), "{words}: {html}");
    };
    has("passes=constprop,dce mine=dce", &["Your dce is wrong", "&lt;dce&gt;", "status 43"]);
    has("passes=dce,constprop mine=dce", &["No fault found in your dce"]);
    has("passes=-O2 mine=simplifycfg", &["Your simplifycfg is wrong", "status 43"]);
    has("passes=constprop,secret", &["Your secret is wrong", "status 43"]);
    has("mine=domtree", &["From your domtree"]);
    assert!(!figure("passes=constprop,dce").contains("status 43"));
    assert_eq!(failures("mine=dce", &program("mul i32 6, 7")), [(FailureKind::Misuse, None)]);
}

#[test]
fn names_stay_text_in_every_view() {
    let name = r#""<script>""#;
    let (before, after) = (function(name, "add i8 %x, 1"), function(name, "add nsw i8 %x, 1"));
    let reports = [
        run("passes=dce,opcount steps cfg domtree compare", &before),
        run("asm", &before),
        run("compare", &format!("{before}; AFTER\n{after}").replace("%x", &format!("%{name}"))),
        run("run", &format!("{}declare i32 @{name}()", program(&format!("call i32 @{name}()")))),
        run("passes=<script>", &before),
        run("", "\"><script>"),
    ];
    for Report { html, .. } in reports {
        assert!(html.contains("&lt;script&gt;") && !html.contains("<script"), "{html}");
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    let report = run("cfg", &"; padding\n".repeat(110_000));
    assert!(report.results.contains("limit of 1 MiB"));
}

#[test]
fn the_back_end_shows_its_stages() {
    let text = "define i32 @f(i32 %\"<a>\", i32 %b, i32 %c, i32 %d) {
                  %ab = mul i32 %\"<a>\", %b
                  %cd = mul i32 %c, %d
                  %all = sub i32 %ab, %cd
                  ret i32 %all
                }";
    let listed = run("stop-after=isel stop-after=regalloc", text).results;
    let (virtual_code, allocated) = listed.split_once('}').unwrap();
    assert!(virtual_code.contains("%cd.") && !allocated.contains("%cd"), "{listed}");

    let roomy = run("intervals allocation O1", text);
    assert_eq!(roomy.html.matches("<svg").count(), 2);
    assert!(!roomy.html.contains("spilled") && !roomy.html.contains("<a>"));
    assert!(run("allocation O1 registers=3", text).html.contains("spilled"));

    assert_eq!(failures("intervals=g", text), [(FailureKind::Misuse, None)]);
    for words in ["intervals O0", "stop-after=lunch", "registers=0"] {
        assert!(words.parse::<whittle_playground::Words>().is_err(), "{words}");
    }
}
