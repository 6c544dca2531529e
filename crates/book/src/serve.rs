//! Serves the built book to this machine, runs examples for its pages, and rebuilds it when a source
//! changes.

use std::io::Read;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, panic, thread};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use serde_json::json;
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};
use walkdir::WalkDir;
use whittle_playground::Student;

use crate::links::normalize;
use crate::student::Answers;

const POLL: Duration = Duration::from_millis(300);

/// Answers with the time of the last good build. A page reloads when that changes.
const VERSION: &str = "/.version";

/// Takes what [`whittle_playground::answer`] takes.
const ASK: &str = "/.ask";

/// More than an example may hold, so that one that is too long is refused by its own limit.
const REQUEST_BYTES: u64 = 2 << 20;

/// Serves `site` until the process is ended. With a `root`, it builds the book there into `site`,
/// and again on each change. A build that fails leaves the last good one in place.
pub fn serve(root: Option<&Path>, site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}; name another with --port")
    })?;
    let root = root.map(Path::canonicalize).transpose()?;
    let answers = Answers::find()?;
    let (exercises, withheld) = (json!(answers.exercises), json!(answers.withheld()));
    let compiler = start_compiler(answers)?;
    let (mut version, mut seen) = (String::new(), Vec::new());
    let mut keep_built = |version: &mut String| {
        let Some(root) = &root else { return };
        let now = sources(root, site);
        if now != seen {
            seen = now;
            rebuild(root, version);
        }
    };
    keep_built(&mut version);
    println!("Serving it at http://{}", server.server_addr());
    loop {
        let until = Instant::now() + POLL;
        while let Some(request) = server.recv_timeout(until.duration_since(Instant::now()))? {
            let response = if !is_from_own_page(&request) {
                refusal(403, "This server answers only its own pages, at 127.0.0.1 or localhost.")
            } else if (request.method(), request.url()) == (&Method::Post, ASK) {
                compiler.send(request).map_err(|_| anyhow!("the compiler has ended"))?;
                continue;
            } else {
                let has_wasm = site.join(crate::wasm::FILE).exists();
                let about = json!({
                    "ask": ASK, "hasWasm": has_wasm, "exercises": exercises, "withheld": withheld
                });
                respond(request.url(), site, &version, &about.to_string())
            };
            // It fails only if the browser has gone away.
            let _ = request.respond(response);
        }
        keep_built(&mut version);
    }
}

/// A page of another site can send requests here, and can give this machine a name of its own.
/// The browser tells of the first in `Origin`, which every POST has, and of the second in `Host`.
fn is_from_own_page(request: &Request) -> bool {
    let header =
        |name| request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str());
    let Some(host) = header("Host") else { return false };
    // The port is another where it is forwarded.
    let name = host.rsplit_once(':').map_or(host, |(name, _port)| name);
    ["127.0.0.1", "localhost"].contains(&name)
        && match header("Origin") {
            Some(origin) => origin.strip_prefix("http://") == Some(host),
            None => [Method::Get, Method::Head].contains(request.method()),
        }
}

/// Answers requests one at a time, on a thread of its own, since building a pass takes a while.
fn start_compiler(answers: Answers) -> Result<Sender<Request>> {
    let (sender, requests) = mpsc::channel::<Request>();
    thread::Builder::new().stack_size(16 << 20).spawn(move || {
        for mut request in requests {
            let mut body = Vec::new();
            if request.as_reader().take(REQUEST_BYTES).read_to_end(&mut body).is_err() {
                continue;
            }
            let ask =
                || whittle_playground::answer(&String::from_utf8_lossy(&body), Some(&answers));
            let _ = request.respond(match panic::catch_unwind(ask) {
                Ok(Ok(html)) => Response::from_string(html).boxed(),
                Ok(Err(message)) => refusal(400, &message),
                Err(_) => refusal(500, "The compiler crashed. The server's terminal says where."),
            });
        }
    })?;
    Ok(sender)
}

fn refusal(status: u16, message: &str) -> ResponseBox {
    Response::from_string(message).with_status_code(status).boxed()
}

fn rebuild(root: &Path, version: &mut String) {
    match crate::build(root) {
        Ok(()) => {
            *version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros().to_string()
        }
        Err(error) => eprintln!("error: {error:#}"),
    }
}

/// Each file of the book, with the time of its last change.
fn sources(root: &Path, site: &Path) -> Vec<(PathBuf, SystemTime)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let files =
        entries.filter_entry(|it| it.path() != site).flatten().filter(|it| it.path().is_file());
    files
        .filter_map(|it| Some((it.path().into(), it.path().metadata().ok()?.modified().ok()?)))
        .collect()
}

/// A page learns `about` the server, in JSON.
fn respond(url: &str, site: &Path, version: &str, about: &str) -> ResponseBox {
    if url == VERSION {
        return Response::from_string(version).boxed();
    }
    let path = percent_decode_str(url.split('?').next().unwrap_or_default()).decode_utf8_lossy();
    let file = normalize(Path::new(path.trim_start_matches('/')))
        .map(|path| site.join(path))
        .map(|file| if file.is_dir() { file.join("index.html") } else { file })
        .and_then(|file| Some((fs::read(&file).ok()?, mime_guess::from_path(file))));
    let Some((mut body, kind)) = file else {
        return refusal(404, "There is no such page.");
    };
    let kind = kind.first_or_octet_stream();
    if kind == "text/html" {
        let scripts =
            format!("<script>window.bookServer = {about}</script>{}</head>", reloader(version));
        body = String::from_utf8_lossy(&body).replacen("</head>", &scripts, 1).into_bytes();
    }
    let header = |name, value: &str| Header::from_bytes(name, value).expect("it is ASCII");
    Response::from_data(body)
        .with_header(header("Content-Type", kind.as_ref()))
        .with_header(header("X-Frame-Options", "SAMEORIGIN"))
        .boxed()
}

fn reloader(version: &str) -> String {
    format!(
        "<script>setInterval(() => fetch('{VERSION}').then(answer => answer.text())\
         .then(version => version === '{version}' || location.reload(), () => {{}}), 1000)</script>"
    )
}
