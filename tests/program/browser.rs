//! Headless Chromium, driven through its DevTools protocol over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe";
/// Chromium sometimes denies storage to a page that asks before its first frame. This always does.
const WITHHOLD_STORAGE: &str = "{
    const storage = Object.getOwnPropertyDescriptor(window, 'localStorage');
    delete window.localStorage;
    requestAnimationFrame(() => Object.defineProperty(window, 'localStorage', storage));
}";

/// What a test can do in any browser.
pub trait Player {
    /// Opens a file, or loads it afresh, and waits until it is drawn.
    fn open(&mut self, file: &Path);

    /// Waits for the value, if it is a promise.
    fn evaluate(&mut self, expression: &str) -> Value;

    /// Touches or clicks the middle of an element, which must be on the screen.
    fn tap(&mut self, selector: &str);

    /// `key` is as a page sees it.
    fn press(&mut self, key: &str);
}

/// The first of these that is installed.
pub fn program(names: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap();
    let mut places =
        names.iter().flat_map(|name| std::env::split_paths(&path).map(move |it| it.join(name)));
    places.find(|place| place.exists())
}

pub struct Tab(Option<Value>);

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    _profile: TempDir,
}

impl Browser {
    /// With a touch screen of this size, and nothing remembered.
    pub fn start(width: u32, height: u32) -> Self {
        let program = program(&NAMES).expect("this test needs Chromium");
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // It reads commands from descriptor 3, and replies on 4.
        let mut process = Command::new("sh")
            .args(["-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1"])
            .arg(program)
            .args(FLAGS.split(' ').chain(is_root.then_some("--no-sandbox")))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: None, _profile: profile };
        browser.new_tab();
        browser.resize(width, height);
        browser
    }

    /// Commands go to it from now on. Gives the tab that had them.
    pub fn new_tab(&mut self) -> Tab {
        let former = Tab(self.session.take());
        let target =
            self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let mut attached =
            self.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        self.session = Some(attached["sessionId"].take());
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
        self.call("Runtime.enable", json!({}));
        self.call("Page.enable", json!({}));
        self.run_before_each_page(WITHHOLD_STORAGE);
        former
    }

    pub fn turn_to(&mut self, tab: Tab) {
        self.session = tab.0;
        self.call("Page.bringToFront", json!({}));
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn run_before_each_page(&mut self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    fn send(&mut self, method: &str, params: Value) {
        let mut message = json!({"id": 1, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        write!(self.process.stdin.as_mut().unwrap(), "{message}\0").unwrap();
    }

    /// The next message. An error in the page fails the test.
    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        let message: Value =
            serde_json::from_slice(bytes.strip_suffix(&[0]).expect("the browser has ended"))
                .unwrap();
        assert!(
            message["error"].is_null() && message["method"] != "Runtime.exceptionThrown",
            "{message}"
        );
        message
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        std::iter::repeat_with(|| self.receive()).find(|it| it["id"] == 1).unwrap()["result"].take()
    }

    /// Gives a command that loads a page, and waits for that.
    pub fn load(&mut self, method: &str, params: Value) {
        self.call(method, params);
        while self.receive()["method"] != "Page.loadEventFired" {}
    }

    pub fn reload(&mut self) {
        self.load("Page.reload", json!({}));
        self.evaluate("new Promise(requestAnimationFrame)");
    }
}

impl Player for Browser {
    fn open(&mut self, file: &Path) {
        self.load("Page.navigate", json!({"url": format!("file://{}", file.display())}));
        self.evaluate("new Promise(requestAnimationFrame)");
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        let mut reply = self.call(
            "Runtime.evaluate",
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true}),
        );
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    fn tap(&mut self, selector: &str) {
        let point = self.evaluate(&format!(
            "{{ const box = document.querySelector({selector:?}).getBoundingClientRect();
                window.clicked = new Promise(done => addEventListener('click', () => done(), {{ once: true }}));
                box.right <= innerWidth && box.bottom <= innerHeight && {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }} }}"
        ));
        assert!(point.is_object(), "{selector} is off the screen");
        self.call(
            "Input.dispatchTouchEvent",
            json!({"type": "touchStart", "touchPoints": [point]}),
        );
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        self.evaluate(
            "Promise.race([clicked, new Promise((_, fail) => setTimeout(fail, 120000))])",
        );
    }

    /// The key may follow `Ctrl+`, and be a capital for Shift.
    fn press(&mut self, key: &str) {
        let (control, key) = key.strip_prefix("Ctrl+").map_or((0, key), |key| (2, key));
        let modifiers = control + if key.chars().all(char::is_uppercase) { 8 } else { 0 };
        for phase in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": phase, "key": key, "modifiers": modifiers}),
            );
        }
    }
}

impl Drop for Browser {
    /// It quits when its pipe closes.
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        let _ = std::io::copy(&mut self.replies, &mut std::io::sink());
        let _ = self.process.wait();
    }
}
