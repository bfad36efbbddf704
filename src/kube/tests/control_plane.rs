//! A real etcd, kube-apiserver and kube-scheduler on loopback, for as long as a test needs them.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct ControlPlane {
    folder: TempDir,
    programs: Vec<Child>,
}

fn free_ports() -> [u16; 3] {
    [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|socket| socket.local_addr().unwrap().port())
}

pub fn wait_until(what: &str, is_done: impl Fn() -> bool) {
    for _ in 0..600 {
        if is_done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(300));
    }
    panic!("gave up waiting for {what}");
}

impl ControlPlane {
    pub fn start() -> Self {
        let mut plane = Self { folder: TempDir::new().unwrap(), programs: Vec::new() };
        let [client, peer, api] = free_ports();
        let config = json!({
            "current-context": "test",
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "clusters": [{"name": "test", "cluster": {"server": format!("https://127.0.0.1:{api}"), "insecure-skip-tls-verify": true}}],
            "users": [{"name": "test", "user": {"token": "test"}}],
        });
        fs::write(plane.folder.path().join("config"), config.to_string()).unwrap();
        fs::write(plane.folder.path().join("tokens"), "test,test,1,system:masters\n").unwrap();
        assert!(plane.command("openssl genrsa -out key 2048").output().unwrap().status.success());
        plane.spawn(&format!(
            "etcd --unsafe-no-fsync --listen-client-urls http://127.0.0.1:{client} --advertise-client-urls http://127.0.0.1:{client} \
             --listen-peer-urls http://127.0.0.1:{peer}"
        ));
        plane.spawn(&format!(
            "kube-apiserver --etcd-servers http://127.0.0.1:{client} --bind-address 127.0.0.1 --secure-port {api} --cert-dir . \
             --advertise-address 127.0.0.1 --endpoint-reconciler-type none --token-auth-file tokens --authorization-mode RBAC \
             --service-account-issuer test --service-account-key-file key --service-account-signing-key-file key \
             --allow-privileged --disable-admission-plugins ServiceAccount,TaintNodesByCondition"
        ));
        wait_until("the API server", || plane.kubectl("get --raw /readyz").status.success());
        plane
    }

    pub fn start_scheduler(&mut self) {
        self.spawn("kube-scheduler --kubeconfig config --leader-elect=false --secure-port 0");
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.folder.path());
        command
    }

    fn spawn(&mut self, line: &str) {
        let program = self.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.programs.push(program.unwrap_or_else(|error| panic!("{line}: {error}")));
    }

    pub fn kubectl(&self, line: &str) -> Output {
        self.command(&format!("kubectl --kubeconfig config --cache-dir cache {line}")).output().unwrap()
    }

    #[allow(dead_code, reason = "the tests of the command line use it")]
    pub fn oc(&self, words: &[&str]) -> String {
        let output = self.command("oc --kubeconfig config --cache-dir cache").args(words).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Gives the objects that the API server took, as it stored them.
    pub fn create(&self, objects: &[Value]) -> Vec<Value> {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
        fs::write(self.folder.path().join("objects.json"), list.to_string()).unwrap();
        let created = self.kubectl("create --validate=false -o json -f objects.json").stdout;
        serde_json::Deserializer::from_slice(&created).into_iter().map(Result::unwrap).collect()
    }
}

impl Drop for ControlPlane {
    fn drop(&mut self) {
        for program in &mut self.programs {
            let _ = program.kill().and_then(|()| program.wait());
        }
    }
}
