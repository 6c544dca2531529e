//! Downloads and rosters, up to where the grading begins. Each file's text says whose it is.

use std::io::Cursor;

use tempfile::{NamedTempFile, tempdir};
use whittle_grader::answer::Answer;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn course() -> Course {
    Course::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

fn zip(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn saved(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn read(download: &Path) -> Vec<Student> {
    download::read(download, &course().names().unwrap()).unwrap()
}

fn class(files: Files) -> Vec<Student> {
    read(saved(&zip(files)).path())
}

/// For each student the name, and then the files of the answer to `dce` or why there is none.
fn answers(class: &[Student]) -> Vec<String> {
    let search = Search::new(&course(), "dce", true).unwrap();
    let show = |answer: Answer| {
        let scratch = tempdir().unwrap();
        answer.lay_out("dce", &course(), scratch.path()).unwrap();
        let files = walkdir::WalkDir::new(scratch.path().join("exercises/dce")).sort_by_file_name();
        let show = |file: walkdir::DirEntry| {
            Some(format!(
                "{}={}",
                file.file_name().display(),
                fs::read_to_string(file.path()).ok()?
            ))
        };
        files.into_iter().flatten().filter_map(show).collect::<Vec<_>>().join(" ")
    };
    let line = |student: &Student| {
        let answer = search.answer(&student.submission);
        let answer = answer.map_or_else(|(status, why)| format!("{status}: {why}"), show);
        format!("{}: {} {}", student.name, answer.trim(), student.notes.join(" "))
            .trim()
            .to_string()
    };
    class.iter().map(line).collect()
}

/// Checks `files` as a zip, and as the folder that it unpacks to.
fn check(files: Files, expected: &[&str]) {
    assert_eq!(answers(&class(files)), expected);
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).with_file_name("")).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    assert_eq!(answers(&read(folder.path())), expected);
}

#[test]
fn canvas() {
    let zipped = zip(&[("work/Pass.rs", b"cy"), ("__MACOSX/work/._Pass.rs", b"\0")]);
    check(
        &[
            ("ada_LATE_1_11_pass-1.rs", b"mod util;"),
            ("ada_LATE_1_12_util-2.rs", b"ada"),
            ("bo_2_21_dce.rs", b"bo"),
            ("bo_2_22_report.pdf", b""),
            ("cy_3_31_hw_1_2_final.zip", &zipped),
            ("di_4_41_pass.rs", b"one"),
            ("di_4_42_pass (1).rs", b"other"),
            ("ed_5_text.html", b""),
            ("LATE_anon_a1B2c_61_mine.rs", b"anon"),
        ],
        &[
            "ada_1: pass.rs=mod util; util.rs=ada It was late.",
            "anon_a1B2c: pass.rs=anon It was late.",
            "bo_2: pass.rs=bo",
            "cy_3: pass.rs=cy",
            "di_4: refused: More than one file could be dce/pass.rs: pass.rs; pass (1).rs.",
            "ed_5: missing: There is no dce/pass.rs. What was handed in has text.html.",
        ],
    );
}

#[test]
fn moodle() {
    check(
        &[
            ("CS-1/Zoë Ng_7_assignsubmission_file/pass.rs.txt", b"zoe"),
            ("CS-1/Zoë Ng_7_assignsubmission_onlinetext/onlinetext.html", b""),
            ("CS-1/Bo_8_assignsubmission_file_/dce/pass.rs", b"bo"),
            ("CS-1/Cy_9_assignsubmission_file_pass.rs", b"cy"),
            ("CS-1/Di_10_assignsubmission_file/work.7z", b""),
        ],
        &[
            "Bo_8: pass.rs=bo",
            "Cy_9: pass.rs=cy",
            "Di_10: refused: work.7z is left out: of archives, only zips are opened.",
            "Zoë Ng_7: pass.rs=zoe",
        ],
    );
}

const BLACKBOARD: Files = &[
    ("hw_1_007_attempt_2026-03-01-10-00-00.txt", b""),
    ("hw_1_007_attempt_2026-03-01-10-00-00_pass.rs", b"early"),
    ("hw_1_007_attempt_2026-03-02-09-00-00_pass.rs", b"last"),
    ("hw_1_b_o_attempt_2026-03-01-11-00-00_dce.rs", b"bo"),
];

#[test]
fn blackboard() {
    let first = "007: pass.rs=last The last attempt counts, from 2026-03-02-09-00-00.";
    check(BLACKBOARD, &[first, "b_o: pass.rs=bo"]);
}

const GRADESCOPE: Files = &[
    ("assignment_1_export/submission_5/pass.rs", b"both"),
    (
        "assignment_1_export/submission_metadata.yml",
        b"---\nsubmission_5:\n  :submitters:\n  - :name: Ada L\n    :sid: '0012'\n    :email: a@example.org\n  \
          - :name: Bo\n    :sid:\n    :email: b@example.org\nsubmission_6:\n  :submitters:\n  - :name: Cy\n",
    ),
];

#[test]
fn gradescope() {
    let empty = "Cy (submission_6): missing: There is no dce/pass.rs. Nothing was handed in.";
    check(GRADESCOPE, &["Ada L, Bo (submission_5): pass.rs=both", empty]);
}

#[test]
fn clones_and_plain_folders() {
    let stub = course().stub("dce").unwrap();
    check(
        &[
            ("hw-submissions/hw-ada/exercises/dce/pass.rs", b"ada"),
            ("hw-submissions/hw-ada/exercises/dce/pass.old-1.rs", b"old"),
            ("hw-submissions/hw-ada/.git/dce/pass.rs", b"git"),
            ("hw-submissions/hw-bo/exercises/dce/pass.rs", stub.as_bytes()),
            ("hw-submissions/hw-bo/dce.rs", b"bo"),
            ("hw-submissions/hw-cy/gvn/pass.rs", b"gvn"),
            ("hw-submissions/hw-cy/solutions/dce/pass.rs", b"solution"),
            ("hw-submissions/hw-ed/pass.rs", stub.as_bytes()),
            ("hw-submissions/hw-ed/mine.rs", b"ed"),
            ("hw-submissions/di.zip", b"no zip"),
            ("hw-submissions/grades.csv", b""),
        ],
        &[
            "di.zip: refused: di.zip is left out: invalid Zip archive: Could not find EOCD.",
            "hw-ada: pass.rs=ada",
            "hw-bo: pass.rs=bo",
            "hw-cy: missing: There is no dce/pass.rs. What was handed in has gvn/pass.rs; solutions/, \
             which is not searched.",
            "hw-ed: pass.rs=ed",
        ],
    );
}

#[test]
fn no_archive_leaves_its_folder_or_passes_a_limit() {
    let inner = zip(&[("pass.rs", b"inner")]);
    let twice = zip(&[("inner.zip", &inner)]);
    // The directory at its end says how large each entry is.
    let mut huge = twice.clone();
    let directory = huge.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(600u32 << 20).to_le_bytes());
    let files: Files = &[
        ("../a/pass.rs", b"up"),
        ("b/../c/dce/pass.rs", b"across"),
        ("c\\pass.rs", b"own"),
        ("d.zip", &zip(&[("pass.rs", b"d"), ("../e/pass.rs", b"")])),
        ("e.zip", &twice),
        ("f.zip", &zip(&[("twice.zip", &twice)])),
        ("g.zip", &huge),
        ("h/pass.rs", &vec![b' '; (1 << 20) + 1]),
    ];
    let expected = [
        "..: refused: ../a/pass.rs is left out: the path ../a/pass.rs leads out of its folder.",
        "b: refused: ../c/dce/pass.rs is left out: the path ../c/dce/pass.rs leads out of its folder.",
        "c: pass.rs=own",
        "d.zip: refused: d.zip is left out: the path ../e/pass.rs leads out of its folder.",
        "e.zip: pass.rs=inner",
        "f.zip: refused: f.zip is left out: zips are nested more than 2 deep.",
        "g.zip: refused: g.zip is left out: the zips are larger than 512 MiB.",
        "h: pass.flaw=dce/pass.rs is larger than 1024 KiB pass.rs=",
    ];
    assert_eq!(answers(&class(files)), expected);
}

/// The gradebook, if each in `files` earns 70 of 100.
fn gradebook(files: Files, roster: impl AsRef<[u8]>, column: Option<&str>) -> Result<String> {
    let (mut class, mut roster) =
        (class(files), Roster::read(saved(roster.as_ref()).path(), column, "dce")?);
    roster.join(&mut class)?;
    Ok(String::from_utf8(roster.gradebook(&vec![Some(70); class.len()], 100)?)?)
}

const CANVAS: Files = &[("zoe_1_11_pass.rs", b""), ("gone_9_91_pass.rs", b"")];
const CANVAS_ROSTER: &str = r#"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (4),DCE (5),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Ng, Zoë",1,0012,zoe,A,3.00,,60
=1+1,2,0013,bo,A,4.00,,80
Cy,3,0014,cy,A,,EX,
"#;

#[test]
fn a_roster_gives_one_gradebook_however_it_was_saved() {
    let expected = "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,DCE (5)\n\
        \"Points Possible\",\"\",\"\",\"\",\"\",10\n\
        \"Ng, Zoë\",1,0012,\"zoe\",\"A\",7\n\
        \"'=1+1\",2,0013,\"bo\",\"A\",0\n\
        \"Cy\",3,0014,\"cy\",\"A\",\"EX\"\n";
    let with =
        |separator| CANVAS_ROSTER.replace(',', separator).replace(&format!("Ng{separator}"), "Ng,");
    let wide = format!("\u{FEFF}{}", with("\t"));
    for roster in [
        CANVAS_ROSTER.into(),
        format!("\u{FEFF}{}", CANVAS_ROSTER.replace('\n', ",\r\n")).into_bytes(),
        format!("sep=;\n{};;;\n", with(";").replace(".00", ",00")).into(),
        CANVAS_ROSTER.replace("0012", "=\"0012\"").into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(gradebook(CANVAS, roster, None).unwrap(), expected);
    }
}

#[test]
fn a_roster_that_cannot_be_trusted_is_refused_with_its_cause() {
    let latin: Vec<u8> = CANVAS_ROSTER.chars().map(|c| c as u8).collect();
    for (roster, column, cause) in [
        (latin, None, "line 4 is not text in UTF-8"),
        (
            CANVAS_ROSTER.replace(",2,", ",1.23457E+15,").into(),
            None,
            "on line 5, a spreadsheet has rounded",
        ),
        (CANVAS_ROSTER.replace(",1,", ",8,").into(), None, "none of its people"),
        (CANVAS_ROSTER.replace("Cy,", "Cy,Jr,Sr,").into(), None, "line 6 has more cells"),
        (CANVAS_ROSTER.into(), Some("gvn"), "no one column is called `gvn`"),
    ] {
        let error = gradebook(CANVAS, roster, column).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_mark_is_guessed() {
    let roster = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
        Participant 7,Ada L,,20.00,- Good\nParticipant 8,Bo,,20.00,\nParticipant 9,Cy,,20.00,\n";
    let ada = ("Ada L_7_assignsubmission_file/pass.rs", &b""[..]);
    let marks = |files| {
        let text = gradebook(files, roster, None).unwrap();
        assert!(text.starts_with("Identifier,Full name,Grade,Maximum Grade\n\"Participant 7\""));
        text.lines()
            .skip(1)
            .map(|line| line.split(',').nth(2).unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let (alone, group, twice) = (
        [ada],
        [ada, ("Team_8_assignsubmission_file/pass.rs", b"")],
        [ada, ("L, Ada/pass.rs", b"")],
    );
    assert_eq!(marks(&alone), "14 0 0");
    assert_eq!(marks(&group), r#"14 "" """#);
    assert_eq!(marks(&twice), r#""" 0 0"#);
}

#[test]
fn each_system_finds_its_people() {
    let roster = "Last Name,First Name,Username,HW 1 [Total Pts: 50 Score] |77,Quiz [Total Pts: 5 Score] |78\nL,Ada,7,,5\n";
    let expected =
        "Last Name,First Name,Username,HW 1 [Total Pts: 50 Score] |77\n\"L\",\"Ada\",007,35\n";
    assert_eq!(gradebook(BLACKBOARD, roster, Some("hw 1")).unwrap(), expected);

    let roster = "Name,SID,Email\nAda,12,\nB,13,B@example.org\nCy,,\nDi,,\n";
    let marks = |text: String| {
        text.lines().map(|it| it.rsplit(',').next().unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(marks(gradebook(GRADESCOPE, roster, None).unwrap()), ["dce", "70", "70", "70", "0"]);

    let roster = "identifier,github_username\n1,ada-b\n2,b\n";
    let clones: Files = &[("hw-1-submissions/hw-1-ada-b/exercises/dce/pass.rs", b"")];
    assert_eq!(marks(gradebook(clones, roster, None).unwrap()), ["dce", "70", "0"]);
}

#[test]
fn a_note_keeps_its_sentences_apart() {
    let late = Student { notes: vec!["It was late.".into()], ..Student::default() };
    let score = |output: &str| Score {
        exercise: "dce".into(),
        status: Outcome::Refused,
        points: 0,
        max_points: 100,
        work: None,
        output: output.into(),
        steps: Vec::new(),
    };
    let scores = ["Two files could be it.\n", "error: expected item\n"].map(score);
    assert_eq!(note(&late, &scores), "Two files could be it. error: expected item. It was late.");
}
