//! Hides secrets in any text. Always on.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde_json::Value;

use crate::rules::Pattern;

/// What each pattern hides is its group `secret`, or else its whole match.
const SECRETS: &[(&str, &str)] = &[
    ("private key", r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\z)"),
    ("private key", r"LS0tLS1CRUdJTi[A-Za-z0-9+/]{0,16}(?:UFJJVkFURS|BSSVZBVEU|QUklWQVRF)[A-Za-z0-9+/=]*"),
    // Up to the word's last `@`, unless that begins an image's digest.
    ("password", r#"(?:://|["'= ])[^/\s:"'=]*:(?P<secret>[^\s"/][^\s"]*)@(?P<host>[A-Za-z0-9\[][A-Za-z0-9.:-]*)"#),
    ("token", r"://(?P<secret>[A-Za-z0-9_.~%-]{16,})@"),
    ("token", r"sha256~[A-Za-z0-9_-]{8,}"),
    ("token", r"eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]+(?:\.[A-Za-z0-9_-]*)?"),
    ("token", r"(?i:bearer)\s+(?P<secret>[A-Za-z0-9._~+/-]*[0-9._~+/A-Z-][A-Za-z0-9._~+/-]{6,}=*|[a-z]{16,})"),
    ("password", r#"(?i)authorization\\*["']?[:=] ?\[?\\*["']?Basic (?P<secret>[A-Za-z0-9+/]+=*)"#),
    ("pull secret", r#"auth(?:\\*["']\s*:\s*\\*["']|%22%3A(?:%20)*%22|: )(?P<secret>[A-Za-z0-9+/%_-]{8,}=*)"#),
    // `{"auths"` in base64, compact or indented.
    ("pull secret", r"(?:eyJhdXRocyI|ewogICJhdXRocyI|ewoJImF1dGhzIj|eyAiYXV0aHMi)[A-Za-z0-9+/]*=*"),
    (
        "cloud key",
        r"(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[A-Za-z0-9_-]{35}|ya29\.[A-Za-z0-9._-]{20,}|gh[pousr]_[A-Za-z0-9]{30,}",
    ),
    (
        "secret",
        r#"(?i)(?:(?:^|[^/])password|passwd|secret[_-]?(?:access[_-]?)?key|(?:client|app)[_-]?secret|account[_-]?key|api[_-]?key|private[_-]?key(?:[_-]?(?:id|data))?|(?:access|auth|bearer|id|refresh|session|security|identity)[_-]?token|x-amz-signature)\\*["']?\s*[:=]\s*(?:\\*["'](?P<quoted>[^"'\\\n]+)|(?P<secret>[^\s"'\\,;&\[]{4,}))"#,
    ),
    (
        "token",
        r#"(?i)(?:\b(?:token|sig)=\\*"?|\btoken\\*"?: ?\\*"|_(?:secret|token)=|\btoken: )(?P<secret>[A-Za-z0-9._~+/%-]{12,}=*)"#,
    ),
    // The parameters that make a signed URL work for whoever has it.
    (
        "signature",
        r#"(?i)(?:[?&]|\\u0026|&amp;)(?:x-(?:amz|goog)-(?:signature|credential)|signature|sig|temp_url_sig|__token__|_auth_|hmac|akamai_signature|cf_sign)=(?P<secret>[^\s"'&\\\[]+)"#,
    ),
    ("password", r#"(?:--(?:token|password) |login [^\n]*?-p[ =])(?P<secret>[^\s"]+)"#),
    ("secret", r#"(?:PASS|PWD|SECRET|TOKEN|KEY)[A-Z]*\\*", ?\\*"value\\*": ?\\*"(?P<secret>[^"\\]+)"#),
];

/// A line that is nothing but base64 is most likely the middle of a key.
static PATTERNS: LazyLock<Vec<(&str, Pattern)>> = LazyLock::new(|| {
    let key_line = ("key material", r"(?m)(?:^|Z |\t)(?P<secret>(?:[A-Za-z0-9+/]*[A-Z+/][A-Za-z0-9+/]{47,})=*)$");
    let sources = SECRETS.iter().chain([&key_line]);
    sources.map(|(name, source)| (*name, Pattern::new(source).expect("a valid regex"))).collect()
});

pub fn mask(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for (name, pattern) in PATTERNS.iter() {
        if !pattern.is_match(&text) {
            continue;
        }
        let Some(regex) = pattern.regex() else { continue };
        let masked = regex.replace_all(text.as_bytes(), |found: &regex::bytes::Captures| {
            let whole = found.get_match();
            if found.name("host").is_some_and(|host| host.as_bytes().starts_with(b"sha256:")) {
                return whole.as_bytes().to_vec();
            }
            let secret = found.name("secret").or(found.name("quoted")).unwrap_or(whole);
            let around = whole.as_bytes();
            [
                &around[..secret.start() - whole.start()],
                secret
                    .as_bytes()
                    .split(|byte| *byte == b'\n')
                    .map(|line| if line.is_empty() { String::new() } else { format!("[masked {name}]") })
                    .collect::<Vec<_>>()
                    .join("\n")
                    .as_bytes(),
                &around[secret.end() - whole.start()..],
            ]
            .concat()
        });
        text = Cow::Owned(String::from_utf8_lossy(&masked).into_owned());
    }
    text
}

/// How a name looks whose value is a credential.
static SECRET_NAME: LazyLock<Pattern> = LazyLock::new(|| {
    let source = r"(?i)(?:passw(?:or)?d(?:hash)?|passphrase|[_.-]pass|pwd|secret|token|credentials?|(?:api|access|secret|private|account|_|\.)[_-]?key|pullsecret|dockerconfigjson|dockercfg)$";
    Pattern::new(source).expect("a valid regex")
});

/// Hides the values of an API object that are known for secrets by where they stand, whatever
/// their shape. Its other texts still need [`mask`].
pub fn mask_object(object: &mut Value) {
    if object["kind"] == "Secret" {
        ["/data", "/stringData", "/metadata/annotations/openshift.io~1token-secret.value"]
            .iter()
            .for_each(|path| blank(object.pointer_mut(path)));
    }
    // It repeats the object in one text, in which places are hard to tell.
    blank(object.pointer_mut("/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration"));
    mask_within(object);
}

fn mask_within(value: &mut Value) {
    let is_secret = |name: &str| SECRET_NAME.is_match(name);
    match value {
        Value::Array(items) => {
            let is_flag = |item: &Value| {
                item.as_str().is_some_and(|word| word.starts_with('-') && !word.contains('=') && is_secret(word))
            };
            let flags: Vec<usize> = (0..items.len()).filter(|index| is_flag(&items[*index])).collect();
            flags.into_iter().for_each(|index| blank(items.get_mut(index + 1)));
            items.iter_mut().for_each(mask_within);
        }
        Value::Object(entries) => {
            let is_secret_variable = entries.get("name").and_then(Value::as_str).is_some_and(is_secret);
            for (key, entry) in entries {
                // Such keys as `imagePullSecret` only name a Secret.
                let is_reference = key.ends_with("Secret") && !["clientSecret", "pullSecret"].contains(&key.as_str());
                let is_file = entry.as_str().is_some_and(|text| key == "source" && text.starts_with("data:"));
                if is_file
                    || entry.is_string() && (is_secret(key) && !is_reference || is_secret_variable && key == "value")
                {
                    blank(Some(entry));
                }
                mask_within(entry);
            }
        }
        _ => {}
    }
}

fn blank(value: Option<&mut Value>) {
    match value {
        Some(Value::Object(entries)) => entries.values_mut().for_each(|entry| blank(Some(entry))),
        Some(Value::String(text)) if !text.is_empty() => *text = "[masked secret]".to_owned(),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::mask;

    #[test]
    fn each_kind_of_secret_is_hidden_and_its_surroundings_are_kept() {
        let cases = [
            (
                "dial http://bob:p@ss/w0rd@proxy.example.com:3128 now",
                "dial http://bob:[masked password]@proxy.example.com:3128 now",
            ),
            ("http://bob@a.example:1/2,x'y@proxy:80", "http://bob@a.example:[masked password]@proxy:80"),
            (r#"parse "bob:hunter2@proxy""#, r#"parse "bob:[masked password]@proxy""#),
            ("https://glpat-0123456789abcdefgh@git", "https://[masked token]@git"),
            ("oc login -u bob -p hunter2 api", "oc login -u bob -p [masked password] api"),
            (r#"{"name":"DB_PASSWORD","value":"x1"}"#, r#"{"name":"DB_PASSWORD","value":"[masked secret]"}"#),
            ("Authorization: Bearer abc123DEF456ghi ok", "Authorization: Bearer [masked token] ok"),
            ("got sha256~AbCdEfGhIjKlMnOp_-12.", "got [masked token]."),
            ("jwt eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln end", "jwt [masked token] end"),
            ("id AKIAABCDEFGHIJKLMNOP.", "id [masked cloud key]."),
            ("aws_secret_access_key = abcd/EFGH+1234 x", "aws_secret_access_key = [masked secret] x"),
            (r#"{\"clientSecret\":\"two words\"}"#, r#"{\"clientSecret\":\"[masked secret]\"}"#),
            (r#"{"auths":{"r":{"auth":"dXNlcjpwYXNz"}}}"#, r#"{"auths":{"r":{"auth":"[masked pull secret]"}}}"#),
            ("a -----BEGIN RSA PRIVATE KEY-----\nMIIB\n-----END RSA PRIVATE KEY----- b", "a [masked private key] b"),
            ("cut -----BEGIN PRIVATE KEY-----\nMIIB", "cut [masked private key]"),
        ];
        for (text, expected) in cases {
            assert_eq!(mask(text), expected);
        }
    }

    #[test]
    fn what_a_diagnosis_rests_on_is_left_alone() {
        let digest = format!("docker://registry.example.com:5000/web@sha256:{}", "ab12".repeat(16));
        for text in [
            &digest,
            r#"secret "web-tls" not found"#,
            "invalid bearer token, token lookup failed",
            "invalid username/password: unauthorized",
        ] {
            assert_eq!(mask(text), text);
        }
    }
}
