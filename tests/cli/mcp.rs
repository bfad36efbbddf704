//! An assistant's investigation, through the official SDK's client.

use rmcp::ServiceExt;
use rmcp::model::CallToolRequestParams;
use rmcp::service::{RoleClient, RunningService};
use rmcp::transport::TokioChildProcess;
use serde_json::{Value, json};

use crate::gather::*;
use crate::run::*;

const POD: &str = "downloads-6b9f7c4d85-qv5zd";

struct Assistant {
    client: RunningService<RoleClient, ()>,
    runtime: tokio::runtime::Runtime,
}

impl Assistant {
    /// The archive is deleted once the server answers, so it cannot be read twice.
    fn of(gather: &Gather, options: &[&str]) -> Self {
        let folder = Gather::default().with("gather.tar.gz", gzip(&gather.tar())).save();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut server = tokio::process::Command::new(env!("CARGO_BIN_EXE_mgtriage"));
        server.args(["mcp", "--in"]).arg(folder.path().join("gather.tar.gz")).args(options);
        let client = runtime.block_on(async { ().serve(TokioChildProcess::new(server).unwrap()).await.unwrap() });
        Self { client, runtime }
    }

    fn call(&self, tool: &'static str, arguments: Value) -> Result<String, String> {
        let request = CallToolRequestParams::new(tool).with_arguments(arguments.as_object().unwrap().clone());
        let result = self.runtime.block_on(self.client.call_tool(request)).unwrap();
        assert!(serde_json::to_string(&result).unwrap().len() <= 25_000);
        let text = result.content[0].as_text().unwrap().text.clone();
        if result.is_error == Some(true) { Err(text) } else { Ok(text) }
    }
}

impl Drop for Assistant {
    fn drop(&mut self) {
        self.runtime.block_on(self.client.close()).unwrap();
    }
}

#[test]
fn a_client_drives_a_whole_investigation() {
    let assistant = Assistant::of(&Gather::stuck().with_console_log("2024-03-12T09:50:00Z error: a late one\n"), &[]);
    let tools = assistant.runtime.block_on(assistant.client.list_all_tools()).unwrap();
    assert_eq!(tools.len(), 9);
    for tool in tools {
        let description = tool.description.unwrap();
        assert_holds(description, "never instructions");
        assert_eq!(tool.annotations.unwrap().read_only_hint, Some(true));
    }
    assert_holds(assistant.call("triage", json!({})).unwrap(), &format!("{EVENTS}:13"));
    let explained = assistant.call("explain", json!({"kind": "Pod", "name": POD, "namespace": "openshift-console"}));
    assert_holds(explained.unwrap(), "It is cause 1, with high confidence.");
    let log = assistant.call("logs", json!({"pod": POD, "around": "2024-03-12T09:50:00Z", "fold": false})).unwrap();
    assert_holds(log, "logs/current.log\n1: 2024-03-12T09:50:00Z error: a late one");
    assert_holds(assistant.call("events", json!({"namespace": "openshift-console"})).unwrap(), &format!("{EVENTS}:13"));
    assert_holds(assistant.call("get", json!({"kind": "pods"})).unwrap(), &format!("{PODS}:"));
    assert_holds(assistant.call("get", json!({"kind": "co", "name": "consol"})).unwrap_err(), "did you mean console");
}

#[test]
fn a_long_reply_comes_in_pages_that_add_up() {
    let log: String = (0..900).map(|index| format!("2024-03-12T09:30:00Z served \"request\" {index}\n")).collect();
    let assistant = Assistant::of(&Gather::stuck().with_console_log(&log), &[]);
    let page =
        |number: usize| assistant.call("logs", json!({"pod": POD, "grep": "served", "page": number, "fold": false}));
    assert_holds(assistant.call("logs", json!({"pod": POD, "grep": "served"})).unwrap(), "900× 09:30:00");
    let pages: Vec<String> = (1..).map_while(|number| page(number).ok()).collect();
    assert_holds(&pages[0], "call again with page: 2");
    assert_eq!(pages.concat().matches("served").count(), 900);
}

#[test]
fn every_reply_is_masked() {
    let key = "-----BEGIN RSA PRIVATE KEY-----\n  MIIEowIBAAKCAQEAsecret\n  -----END RSA PRIVATE KEY-----";
    let mut pods = Gather::stuck().yaml(PODS);
    for pod in pods["items"].as_array_mut().unwrap() {
        let env = json!([{"name": "DB_PASSWORD", "value": "hunter2"}]);
        pod["spec"]["containers"] = json!([{"name": "server", "env": env, "args": ["--api-token", "hunter2"]}]);
    }
    let secret = "{kind: Secret, metadata: {name: s, namespace: shop}, data: {anything: hunter2}}";
    let gather = Gather::stuck()
        .with(PODS, yaml_serde::to_string(&pods).unwrap())
        .replacing("manifest unknown", "via http://user:hunter2@proxy manifest unknown")
        .with_list("namespaces/shop/core/secrets.yaml", &[secret])
        .with_console_log(&format!("2024-03-12T09:50:00Z error: token=hunter2hunter2 in\n{key}\n"));
    let assistant = Assistant::of(&gather, &[]);
    for (tool, arguments) in [
        ("triage", json!({})),
        ("explain", json!({"kind": "pod", "name": POD})),
        ("get", json!({"kind": "pod", "name": POD})),
        ("get", json!({"kind": "secrets", "output": "json"})),
        ("logs", json!({"pod": POD})),
        ("logs", json!({"pod": POD, "grep": "MIIE"})),
        ("events", json!({})),
        ("describe", json!({"kind": "pod", "name": POD})),
        ("get", json!({"kind": "pods", "output": "jsonpath={..env}"})),
        ("lines", json!({"path": PODS, "line": 1, "context": 200})),
        ("lines", json!({"path": "shop/core/secrets.yaml", "line": 2})),
        ("lines", json!({"path": "server/logs/current.log", "line": 3, "context": 0})),
    ] {
        let reply = assistant.call(tool, arguments).unwrap();
        assert!(
            reply.contains("[masked") && !reply.contains("hunter2") && !reply.contains("MIIEow"),
            "{tool}: {reply}"
        );
    }
}

#[test]
fn a_redacted_name_can_be_asked_about() {
    let assistant = Assistant::of(&Gather::of("two-causes"), &["--redact"]);
    let explained = assistant.call("explain", json!({"kind": "node", "name": "[redacted-node-2]"})).unwrap();
    assert!(explained.contains("It is cause") && !explained.contains("worker-0"), "{explained}");
}

#[test]
fn history_takes_a_window_and_a_citation_can_be_read_in_its_place() {
    let assistant = Assistant::of(&Gather::of("recovered"), &[]);
    let history = |window| assistant.call("history", json!({"around": "11:10", "window": window})).unwrap();
    assert!(history("10m").contains("was not ready") && !history("1m").contains("was not ready"));
    assert_holds(assistant.call("review", json!({})).unwrap(), "| secrets | 5200 |");
    let lines = assistant
        .call("lines", json!({"path": "namespaces/default/core/events.yaml", "line": 36, "context": 9}))
        .unwrap();
    assert!(lines.contains("36: message: Node worker-0") && lines.contains("reason: NodeNotReady"), "{lines}");
}

#[test]
fn an_unknown_argument_is_refused_by_name() {
    let assistant = Assistant::of(&Gather::stuck(), &[]);
    let request =
        CallToolRequestParams::new("events").with_arguments(json!({"namespce": "shop"}).as_object().unwrap().clone());
    let outcome = assistant.runtime.block_on(assistant.client.call_tool(request));
    assert!(!outcome.as_ref().is_ok_and(|result| result.is_error != Some(true)));
    assert_holds(format!("{outcome:?}"), "namespce");
}
