use std::io::{Read, Write};
use std::net::TcpStream;

use crate::{Book, Server, eventually};

fn send(server: &Server, head: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

fn get(server: &Server, path: &str) -> String {
    send(server, &format!("GET {path} HTTP/1.0\r\nHost: {}", server.address), "")
}

#[test]
fn a_port_that_is_taken_is_named_with_the_way_out() {
    let book = Book::with("# Chapter\n");
    let server = book.serve(false);
    let port = server.address.rsplit(':').next().unwrap();
    let second = book.command(&["serve", "--port", port]).output().unwrap();
    let message = String::from_utf8_lossy(&second.stderr);
    assert!(message.contains(&format!("port {port}")) && message.contains("--port"), "{message}");
}

#[test]
fn only_its_own_pages_are_answered() {
    let book = Book::with("# Chapter\n");
    let server = book.serve(false);
    let ask = |headers: &str| {
        let example = "example passes=constprop\ndefine i8 @f() { %n = mul i8 6, 7  ret i8 %n }";
        send(&server, &format!("POST /.ask HTTP/1.0\r\n{headers}"), example)
    };
    for host in [&server.address, "localhost:8000"] {
        assert!(ask(&format!("Host: {host}\r\nOrigin: http://{host}")).contains(">42<"));
    }
    let refused = [
        "Host: localhost:1",
        "Host: localhost:1\r\nOrigin: null",
        "Host: localhost:1\r\nOrigin: http://localhost:2",
        "Host: localhost:1\r\nOrigin: http://other.invalid",
        "Host: localhost.invalid:1\r\nOrigin: http://localhost.invalid:1",
        "Origin: http://",
    ];
    for headers in refused {
        assert!(ask(headers).starts_with("HTTP/1.0 403"), "{headers}");
    }
    assert!(send(&server, "GET / HTTP/1.0\r\nHost: other.invalid", "").starts_with("HTTP/1.0 403"));
}

#[test]
fn a_change_is_rebuilt() {
    let book = Book::with("# The first draft\n");
    let server = book.serve(false);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(get(&server, "/?search=draft").contains("The first draft"));
    book.write("src/part/chapter.md", "# The second draft\n");
    eventually("a rebuild", || get(&server, "/part/chapter.html").contains("The second draft"));
}

#[test]
fn only_the_site_is_served() {
    let book = Book::with("# Chapter\n");
    let server = book.serve(false);
    for path in ["/missing.html", "/../../book/book.toml", "/%2e%2e/%2e%2e/book/book.toml"] {
        assert!(get(&server, path).starts_with("HTTP/1.0 404"), "{path}");
    }
}
