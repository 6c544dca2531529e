//! What a reader does, in one visit, since starting a browser takes longer than all of it.

use crate::Book;
use crate::chromium::Chromium;

const CHAPTER: &str = r#"# Chapter

A zeugma, to search for.

```llvm passes=constprop cfg asm run
define i32 @main() {
  %n = mul i32 6, 7
  ret i32 %n
}
```

```llvm cfg
define i8 @"<script>hacked=1</script>"() {
"</svg></pre><script>hacked=1</script>":
  ret i8 0 ; "><img src=x onerror=hacked=1>
}
```
"#;

const HOSTILE: &str = r#"@s = constant [29 x i8] c"<img src=x onerror=hacked=1>\00"
declare i32 @puts(ptr)
define i32 @main() {
"<script>hacked=1</script>":
  %"</text><img src=x onerror=hacked=1>" = call i32 @puts(ptr @s)
  ret i32 0
}"#;

const ENDLESS: &str = "define i32 @main() {\n  br label %again\nagain:\n  br label %again\n}";

#[test]
#[ignore = "needs chromium and the wasm32-unknown-unknown target"]
fn a_reader_edits_runs_and_shares() {
    let book = Book::with(CHAPTER);
    let server = book.serve(true);
    let site = format!("http://{}/", server.address);
    let page = &mut Chromium::start();

    page.open(&format!("{site}part/chapter.html"));
    assert!(!page.requests.iter().any(|url| url.ends_with(".wasm")), "it is loaded on first use");
    an_edit_gives_a_new_result(page);
    bad_ir_gets_a_placed_error(page);
    an_endless_loop_is_stopped(page);
    a_slow_run_is_stopped(page);
    markup_stays_text(page);
    reset_brings_the_example_back(page);
    a_menu_chooses_the_machine(page);
    a_link_carries_the_example(page);
    search_and_print_work(page, &site);

    let is_own = |url: &&String| url.trim_start_matches("blob:").starts_with(&site);
    let is_inline = |url: &&String| url.starts_with("data:") || url.starts_with("about:");
    assert_eq!(page.requests.iter().find(|url| !is_own(url) && !is_inline(url)), None);
    assert!(page.requests.contains(&format!("{site}whittle.wasm")));
    assert!(page.exceptions.is_empty(), "{:#?}", page.exceptions);
}

fn product(left: i32, right: i32) -> String {
    format!("define i32 @main() {{\n  %n = mul i32 {left}, {right}\n  ret i32 %n\n}}")
}

/// Types `text` into the first example, runs it, and gives the status line.
fn run(page: &mut Chromium, text: &str) -> String {
    page.eval("$('.editor textarea').focus()");
    page.type_over(text);
    page.press(".example", "Run");
    page.wait_for("$('.example').dataset.state != 'busy'");
    page.text(".status")
}

fn an_edit_gives_a_new_result(page: &mut Chromium) {
    let results =
        "[...$('.example').querySelectorAll('.pane:not(.input)')].map(it => it.textContent)";
    // mdBook puts newlines between elements.
    let results = &format!("{results}.join().replaceAll('\\n', '')");
    let as_built = page.eval(results);
    assert!(as_built.as_str().unwrap().contains("ret i32 42"));
    page.press(".example", "Edit");
    assert!(run(page, &product(6, 7)).contains("valid"));
    assert_eq!(page.eval(results), as_built);
    run(page, &product(6, 9));
    assert!(page.text(".line.added").contains("ret i32 54"));
    assert!(page.text(".example").contains("status 54"));

    page.eval("$('.editor textarea').focus()");
    page.key("Tab", 9, false);
    assert_eq!(page.eval("$('.editor').contains(document.activeElement)"), false);
}

fn bad_ir_gets_a_placed_error(page: &mut Chromium) {
    assert_eq!(run(page, &product(6, 7).replace("ret i32 %n", "ret i32 %m")), "Error on line 3.");
    assert!(page.text(".failure").contains("example.ll:3:11"));
    page.wait_for("$('.editor .mark.fault')");
}

fn an_endless_loop_is_stopped(page: &mut Chromium) {
    run(page, ENDLESS);
    assert!(page.text(".example").contains("still running"));
}

/// The limit on time is made to come at once, so that no answer can come before it.
fn a_slow_run_is_stopped(page: &mut Chromium) {
    let hurried =
        "(action, delay) => delay >= 10000 ? queueMicrotask(action) : slow(action, delay)";
    page.eval(&format!("(slow = setTimeout, setTimeout = {hurried})"));
    assert_eq!(run(page, ENDLESS), "Stopped after 10 seconds.");
    page.eval("setTimeout = slow");
    run(page, &product(5, 5));
    assert!(page.text(".line.added").contains("ret i32 25"));
}

fn markup_stays_text(page: &mut Chromium) {
    let assert_inert = |page: &mut Chromium| {
        assert_eq!(page.eval("typeof hacked == 'undefined' && !$('main :is(script, img)')"), true);
    };
    run(page, "define void @f() { call void @\"<script>hacked=1</script>\"() }");
    assert!(page.text(".failure").contains("<script>hacked=1</script>"));
    assert_inert(page);
    run(page, HOSTILE);
    assert!(page.text(".output").contains("<script>hacked=1</script>"));
    assert_eq!(page.text(".run pre"), "<img src=x onerror=hacked=1>\n");
    // The first figure is live, and the second is as it was built.
    let is_drawn = "it => it.querySelector('.graph').textContent.includes('<script>hacked=1')";
    let drawn = page.eval(&format!("[...document.querySelectorAll('.example')].map({is_drawn})"));
    assert_eq!(drawn, serde_json::json!([true, true]));
    assert_inert(page);
}

fn reset_brings_the_example_back(page: &mut Chromium) {
    page.press(".example", "Reset");
    assert!(page.text(".input").contains("mul i32 6, 7"));
    assert!(page.text(".line.added").contains("ret i32 42"));
}

fn a_menu_chooses_the_machine(page: &mut Chromium) {
    page.eval("$('.machine').selectedIndex = 2");
    page.eval("$('.machine').dispatchEvent(new Event('change'))");
    page.wait_for("$('.example').dataset.state == 'done'");
    assert!(page.text(".example").contains("Assembly for RISC-V"));
    page.press(".example", "Reset");
    assert!(page.text(".example").contains("Assembly for x86-64"));
}

fn a_link_carries_the_example(page: &mut Chromium) {
    page.press(".example", "Playground");
    page.wait_for("$('.workbench .line.added').innerText.includes('ret i32 42')");
    assert_eq!(page.eval("$('[name=passes]').value"), "constprop");
    page.press(".controls", "dce");
    page.eval("$('[value=steps]').click()");
    run(page, &format!("; größer\n{}", product(11, 9)));
    page.press(".example", "Share");
    page.wait_for("$('.status').innerText.includes('link')");
    let link = page.eval("location.href").as_str().unwrap().to_string();

    page.open(&link);
    page.wait_for("$('.step .line.added').innerText.includes('ret i32 99')");
    assert_eq!(page.eval("$('[name=passes]').value"), "constprop,dce");
    page.wait_for("$('.editor').innerText.includes('größer')");
    page.press(".tabs", "dce");
    assert!(page.text(".steps").contains("changes nothing"));

    page.eval("Object.assign($('select'), { value: 'stop-after=isel' }).form.oninput({})");
    page.wait_for("$('.workbench').innerText.includes('Machine IR after isel')");

    page.open(&link[..link.len() - 12]);
    page.wait_for("$('.status').innerText.includes('damaged')");
}

fn search_and_print_work(page: &mut Chromium, site: &str) {
    page.open(&format!("{site}playground.html"));
    page.key("/", 191, false);
    page.wait_for("document.activeElement.id == 'mdbook-searchbar'");
    page.type_over("zeugma");
    // mdBook searches when a key is let go.
    page.key("End", 35, false);
    page.wait_for("$('#mdbook-searchresults a').href.includes('chapter.html')");

    page.open(&format!("{site}print.html"));
    assert!(page.text(".line.added").contains("ret i32 42"));
    assert_eq!(page.eval("document.querySelectorAll('.example').length"), 3);
}
