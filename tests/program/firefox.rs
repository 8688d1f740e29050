//! Headless Firefox, driven through its Marionette protocol on a port of its own choosing.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::browser::{Player, program};

/// It picks a free port, and looks up no host.
const PREFERENCES: &str = r#"
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
"#;

pub struct Firefox {
    process: Child,
    link: BufReader<TcpStream>,
    _profile: TempDir,
}

impl Firefox {
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        std::fs::write(profile.path().join("user.js"), PREFERENCES).unwrap();
        let mut process =
            Command::new(program(&["firefox-esr", "firefox"]).expect("this test needs Firefox"))
                .args(["--headless", "--marionette", "--no-remote", "--profile"])
                .arg(profile.path())
                .env("HOME", profile.path())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
        let port = loop {
            let written = std::fs::read_to_string(profile.path().join("MarionetteActivePort"));
            if let Some(port) = written.ok().and_then(|text| text.trim().parse::<u16>().ok()) {
                break port;
            }
            assert!(process.try_wait().unwrap().is_none(), "Firefox has ended");
            std::thread::sleep(Duration::from_millis(50));
        };
        let link = BufReader::new(TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap());
        let mut firefox = Self { process, link, _profile: profile };
        firefox.receive();
        firefox.call("WebDriver:NewSession", json!({}));
        // A script has 30 s unless told, which is too little on a busy machine.
        firefox.call("WebDriver:SetTimeouts", json!({"script": 600_000, "pageLoad": 600_000}));
        firefox
    }

    /// A message is its length, a colon and JSON.
    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.link.read_until(b':', &mut length).unwrap();
        let length = String::from_utf8(length)
            .unwrap()
            .trim_end_matches(':')
            .parse()
            .expect("Firefox has ended");
        let mut bytes = vec![0; length];
        self.link.read_exact(&mut bytes).unwrap();
        serde_json::from_slice(&bytes).unwrap()
    }

    fn call(&mut self, command: &str, params: Value) -> Value {
        let message = json!([0, 1, command, params]).to_string();
        self.link.get_mut().write_all(format!("{}:{message}", message.len()).as_bytes()).unwrap();
        let mut reply = self.receive();
        assert!(reply[2].is_null(), "{message}: {reply}");
        reply[3].take()
    }
}

impl Player for Firefox {
    fn open(&mut self, file: &Path) {
        self.call("WebDriver:Navigate", json!({"url": format!("file://{}", file.display())}));
        self.evaluate("new Promise(done => requestAnimationFrame(done))");
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        let script = json!({"script": format!("return {expression};"), "args": []});
        self.call("WebDriver:ExecuteScript", script)["value"].take()
    }

    fn tap(&mut self, selector: &str) {
        let found =
            self.call("WebDriver:FindElement", json!({"using": "css selector", "value": selector}));
        let id = found["value"].as_object().unwrap().values().next().unwrap();
        self.call("WebDriver:ElementClick", json!({"id": id}));
    }

    fn press(&mut self, key: &str) {
        // WebDriver's own codes.
        let value = match key {
            "ArrowRight" => "\u{e014}",
            "ArrowDown" => "\u{e015}",
            character => character,
        };
        let strokes = ["keyDown", "keyUp"].map(|phase| json!({"type": phase, "value": value}));
        self.call(
            "WebDriver:PerformActions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": strokes}]}),
        );
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
