//! Every format is safe to attach: secrets are masked, and the input's text stays text.

use std::fs;

use crate::gather::*;
use crate::run::*;

/// Text, JSON, Markdown, JUnit, Jira and HTML.
fn all_formats(gather: &Gather, options: &[&str]) -> Vec<String> {
    let (input, output) = (gather.save(), tempfile::tempdir().unwrap());
    let run =
        |format| stdout(mgtriage().current_dir(&output).arg(input.path()).args(options).args(["--format", format]));
    let mut formats = ["text", "json", "markdown", "junit", "jira"].map(run).to_vec();
    formats.push(fs::read_to_string(output.path().join("triage-summary.html")).unwrap());
    formats
}

fn saying(words: &str) -> Gather {
    let mut events = Gather::stuck().yaml(EVENTS);
    events["items"][0]["message"] =
        format!("Failed to pull image \"registry.example.com/a:1\": {words}: manifest unknown").into();
    Gather::stuck().with(EVENTS, events.to_string())
}

#[test]
fn secrets_are_masked_by_default() {
    for text in all_formats(&saying("via http://user:hunter2@proxy:3128 with sha256~AbCdEfGhIjKl"), &[]) {
        assert!(!text.contains("hunter2") && !text.contains("AbCdEfGhIjKl"));
        assert_holds(text, "[masked");
    }
}

#[test]
fn redaction_reaches_subjects_paths_and_commands() {
    let nodes = "cluster-scoped-resources/core/nodes";
    let gather = Gather::of("two-causes").replacing(": EOF", ": 192.0.2.99 02:00:5e:10:00:01 ops@example.org");
    let gather = gather
        .clone()
        .without(nodes)
        .with(&format!("{nodes}/worker-0.shop.example.com.yaml"), gather.text(&format!("{nodes}.yaml")));
    let formats = all_formats(&gather, &["--redact"]);
    for text in &formats {
        for secret in ["worker-0", "shop.example", "192.0.2", "02:00:5e", "ops@", "6f1c2a40"] {
            assert!(!text.contains(secret), "{secret} is in {text}");
        }
    }
    assert_holds(&formats[0], "Node [redacted-node-2]");
    assert_holds(&formats[0], "nodes/[redacted-node-2].yaml");
}

#[test]
fn markup_and_controls_in_the_input_stay_text() {
    let formats = all_formats(&saying("<img src=x> ]]> `` \u{1b}[2J\u{9b}\u{202e}"), &[]);
    for text in &formats {
        assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{text}");
    }
    assert_holds(&formats[2], "- ``` message: Failed");
    let mut xml = quick_xml::Reader::from_str(&formats[3]);
    while xml.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(!formats[3].contains("<img") && !formats[5].replace("&lt;", "<").contains("<img"));
}

#[test]
fn a_name_cannot_break_out_of_a_suggested_command() {
    let result = Gather::stuck().replacing("qv5zd", "x;touch $(id)").triage();
    assert_holds(&result["findings"][0]["next_steps"], "'pod/downloads-6b9f7c4d85-x;touch $(id)' -n openshift-console");
}

#[test]
fn input_cannot_end_a_jira_block_or_begin_a_link() {
    let gather = saying("{noformat} !x.png!").replacing("registry.example.com/a", "[x|y]");
    let jira = &all_formats(&gather, &[])[4];
    assert_holds(jira, "h2. mgtriage: failing");
    assert!(jira.lines().all(|line| line.matches("{noformat}").count() % 2 == 0), "{jira}");
    let outside: String = jira.split("{noformat}").step_by(2).collect();
    assert!(!outside.contains("[x|y]") && !outside.contains("!x.png!"), "{outside}");
}

#[test]
fn context_lines_are_masked_as_a_block() {
    let gather = Gather::of("two-causes");
    let log = gather.0.keys().find(|path| path.ends_with("previous.log")).unwrap().clone();
    let below =
        ["- name: DB_PASSWORD", "  value: hunter2"].map(|line| format!("2024-03-12T09:57:08Z {line}\n")).concat();
    let lines = gather.text(&log).split_inclusive('\n').take(3).collect::<String>() + &below;
    let json = &all_formats(&gather.with(&log, lines), &[])[1];
    assert_holds(json, "DB_PASSWORD");
    assert!(!json.contains("hunter2"));
}

#[test]
fn a_fingerprint_keeps_no_word_that_its_quote_hides() {
    let gather = Gather::of("two-causes").replacing("runtime error: index", "bind uid=jdoe,dc=shop password=swordfish");
    let json = &all_formats(&gather, &["--redact"])[1];
    assert_holds(json, "panic bind");
    assert!(!json.contains("jdoe") && !json.contains("swordfish"), "{json}");
}

#[test]
fn a_user_is_hidden_in_the_summary_too() {
    let refusal = r#"pods is forbidden: User "someone" cannot list resource "pods" in API group """#;
    let gather =
        Gather::of("two-causes").replacing("panic: runtime error: index out of range [2] with length 2", refusal);
    for text in all_formats(&gather, &["--redact"]) {
        assert_holds(&text, "redacted-user-1");
        assert!(!text.contains("someone"), "{text}");
    }
}

/// All that a run writes, with its excerpt unpacked.
fn everything(files: Gather, arguments: &str) -> String {
    let script = format!("mgtriage {arguments} --excerpt e.tgz --artifacts out; cat out/*; tar -xzOf e.tgz");
    stdout(&mut bash(files.save().path(), &script))
}

#[test]
fn the_excerpt_of_a_paste_holds_only_what_the_diagnosis_used() {
    let secrets = "$ cat auth/kubeadmin-password\ntulip\n$ oc get secret db -n shop -o yaml\napiVersion: v1\ndata:\n  pin: tulip\nkind: Secret\n\
metadata:\n  name: db\n  namespace: shop\n$ oc get secret db -o custom-columns=NAME:.metadata.name,PIN:.data.pin\nNAME   PIN\ndb     tulip\n";
    let own = Gather::of("").text("paste.md").replace(
        "    Environment:\n",
        "    Args:\n      --password\n      tulip\n    Environment:\n      DB_PW:  tulip\n",
    );
    let written = everything(Gather::default().with("paste", format!("{secrets}{own}")), "paste");
    assert_holds(&written, "      DB_PW: [masked secret]");
    assert!(!written.contains("tulip"), "{written}");
}

#[test]
fn a_changed_value_keeps_the_secrecy_of_its_key() {
    let with = |word: &str| {
        let container = format!(
            "{{name: c, args: [--password, {word}], env: [{{name: DB_PW, value: {word}}}], \
livenessProbe: {{httpGet: {{httpHeaders: [{{name: Authorization, value: {word}}}]}}}}}}"
        );
        let objects = [
            format!(
                "{{kind: Deployment, metadata: {{name: web}}, spec: {{template: {{spec: {{containers: [{container}]}}}}}}}}"
            ),
            format!(
                "{{kind: ConfigMap, metadata: {{name: web}}, data: {{.pgpass: 'db:app:{word}', a.yaml: \"passwords:\\n- {word}\"}}}}"
            ),
        ];
        Gather::of("healthy").with_list("web.yaml", &objects)
    };
    let written = everything(with("tulip").under("a").and(with("daisy").under("b")), "a --before b");
    assert_holds(&written, "httpHeaders[Authorization].value");
    assert!(!written.contains("tulip") && !written.contains("daisy"), "{written}");
}

#[test]
fn redaction_learns_the_domain_and_the_host_from_the_logs() {
    let waiting =
        "level=info msg=\"Waiting up to 20m0s for the Kubernetes API at https://api.pay.tulip.bank:6443...\"\n";
    let log =
        format!("{waiting}{}level=fatal msg=\"no zone tulip.bank\"\n", "level=debug msg=\"still going\"\n".repeat(200));
    let journal = "Mar 12 09:10:00 tulip01 kubelet[7]: E0312 09:10:00.000000 7 run.go:74] \"command failed\" err=\"failed to run Kubelet: no space left on device\"\n";
    for text in [&log, journal] {
        let written = everything(Gather::default().with("input.log", text), "input.log --redact");
        assert!(written.contains("[redacted-") && !written.contains("tulip"), "{written}");
    }
}
