//! Secrets that are known by their own shape, or by the syntax around them. The prefixes of
//! vendors' tokens are those in gitleaks' catalogue.

use std::sync::LazyLock;

use super::{Secret, compiled};
use crate::knowledge::Pattern;

/// What each pattern hides is its group `secret`, or else its whole match. `\N` ends a line.
const SHAPES: &[(&str, &str)] = &[
    (
        "private key",
        r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:(?:\N| )[ \t]*(?:[A-Za-z0-9+/=]+|[A-Z][A-Za-z-]+: \S+|))*(?:-----END [A-Z ]*-----)?",
    ),
    ("private key", r"(?P<secret>[A-Za-z0-9+/=]+)\N[ \t]*-----END [A-Z ]*PRIVATE KEY"),
    ("private key", r"LS0tLS1CRUdJTi[A-Za-z0-9+/]{0,16}(?:UFJJVkFURS|BSSVZBVEU|QUklWQVRF)[A-Za-z0-9+/=]*"),
    // Up to the word's last `@`, unless that begins an image's digest.
    ("password", r#"(?:://|["'= ]|^)[^/\s:"'=]*:(?P<secret>[^\s"/][^\s"]*)@(?P<host>[A-Za-z0-9\[][A-Za-z0-9.:-]*)"#),
    ("password", r"%3A%2F%2F[^\s%]*%3A(?P<secret>\S+)%40"),
    ("password", r"jdbc:oracle:\w+:\w+/(?P<secret>[^\s@]+)@"),
    ("token", r"://(?P<secret>[A-Za-z0-9_.~%-]{16,})@"),
    ("token", r"sha256~[A-Za-z0-9_-]{8,}"),
    ("token", r"eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]+(?:\.[A-Za-z0-9_-]*)?"),
    ("token", r"(?:[Bb]earer|BEARER)\s+(?P<secret>[A-Za-z0-9._~+/-]*[0-9._~+/A-Z-][A-Za-z0-9._~+/-]{6,}=*|[a-z]{16,})"),
    (
        "password",
        r#"uthorization\\*["']?[:=] ?\[?\\*["']?(?:Basic|Digest|Negotiate|NTLM|[Tt]oken|SharedKey|ApiKey|Splunk) (?P<secret>[^\s"'\\\]]+)"#,
    ),
    ("pull secret", r#"auth(?:\\*["']\s*:\s*\\*["']|%22%3A(?:%20)*%22|: )(?P<secret>[A-Za-z0-9+/%_-]{8,}=*)"#),
    // `{"auths"` in base64, compact or indented.
    ("pull secret", r"(?:eyJhdXRocyI|ewogICJhdXRocyI|ewoJImF1dGhzIj|eyAiYXV0aHMi)[A-Za-z0-9+/]*=*"),
    (
        "cloud key",
        r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}|AIza[\w-]{35}|ya29\.[\w.-]{20,}|LTAI[A-Za-z0-9]{20}|dop_v1_[a-f0-9]{64}",
    ),
    ("cloud key", r"[\w~.]{3}[0-9]Q~[\w~.-]{31,34}"),
    (
        "token",
        r"(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|cbt)-|GR1348941|glsa_|npm_|hf_|pypi-|xox[a-z]-|xapp-|hv[sb]\.|SG\.|[sr]k_(?:test|live|prod)_|AKCp|AGE-SECRET-KEY-)(?P<rest>[\w.-]{20,})",
    ),
    ("token", r"hooks\.slack\.com/(?:services|workflows|triggers)/(?P<secret>[A-Za-z0-9+/]{20,})"),
    // A kubeadm bootstrap token.
    ("token", r"token[ =:]+(?P<secret>[a-z0-9]{6}\.[a-z0-9]{16})"),
    ("password hash", r"\$(?:2[aby]|apr1|[156y]|argon2i?d?)\$[\w./$=,+]{16,}|\{S?SHA\}[\w+/=]{20,}"),
    // The parameters that make a signed URL work for whoever has it.
    (
        "signature",
        r#"(?i)(?:[?&]|\\u0026|&amp;)(?:x-(?:amz|goog)-(?:signature|credential)|signature|sig|temp_url_sig|__token__|_auth_|hmac|akamai_signature|cf_sign|key|code)=(?P<secret>[^\s"'&\\\[]{8,})"#,
    ),
    ("cookie", r#"[Cc]ookie\\*["']?: ?\[?\\*["']?(?P<secret>[\w.-]+=[^\s"'\\;\]]+(?:; [\w.-]+=[^\s"'\\;\]]+)*)"#),
    ("password", r#"(?:login|sshpass) (?:[^\n]*? )?-p[ =]?(?P<secret>'[^'\n]+'|"[^"\n]+"|[^\s"]+)"#),
    // A `.netrc`, and the form of the installer's `kubeadmin-password`.
    ("password", r"login\s+\S+\s+password\s+(?P<secret>\S+)"),
    ("password", r"(?m)^[a-zA-Z2-9]{5}(?:-[a-zA-Z2-9]{5}){2}-(?:[a-z2-9]{0,4}[A-Z][a-zA-Z2-9]{0,4})$"),
    // Go takes what follows the colon for a port, when a password breaks its URL.
    ("password", r#"parse \Q\w+://[^\s:/"]+:(?P<secret>[^\s"]+?)\Q: invalid"#),
    ("password", r#"invalid port \Q:(?P<secret>[^\s"\\]+)"#),
    ("password", r#"uthorization\Q?(?:,? ?|,?\N[ \t]*)\Q?[Vv]alue\Q?[:=] ?\Q?(?P<secret>[^\n"'\\}]+)"#),
    // Whoever has the address of a chat's webhook can post there.
    (
        "token",
        r#"(?:/IncomingWebhook/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot)(?P<secret>[^\s"'\\]+)"#,
    ),
    // A file within an Ignition configuration.
    ("file", r#"data:[\w/;=+-]*,(?P<secret>[^\s"'\\]{8,})"#),
    ("password", r#"(?:mysql\w*|mariadb) [^\n]*?-p(?P<secret>[^\s"-]\S*)"#),
    (
        "password",
        r#"(?:ipmitool [^\n]*?-P|ldap\w+ [^\n]*?-w|redis-cli [^\n]*?-a|htpasswd -\w*b\w* \S+ \S+) (?P<secret>[^\s"]+)"#,
    ),
    ("password", r#"(?: -u ?| --(?:proxy-)?user[ =]| --(?:src-|dest-)?creds[ =])["']?[^\s:"']+:(?P<secret>[^\s"']+)"#),
    ("password", r"(?:IDENTIFIED BY|identified by|PASSWORD) '(?P<secret>[^']+)'"),
];

pub fn find(text: &str) -> impl Iterator<Item = Secret> {
    static PATTERNS: LazyLock<Vec<(&str, Pattern)>> =
        LazyLock::new(|| SHAPES.iter().map(|(name, source)| (*name, compiled(source))).collect());
    let present = PATTERNS.iter().filter(|(_, pattern)| pattern.is_match(text));
    present.filter_map(|(name, pattern)| Some((*name, pattern.regex()?))).flat_map(move |(name, regex)| {
        regex.captures_iter(text.as_bytes()).filter_map(move |found| {
            let is_digest = found.name("host").is_some_and(|host| host.as_bytes().starts_with(b"sha256:"));
            // `npm_config_registry_mirror` is no token.
            let is_words = found
                .name("rest")
                .is_some_and(|rest| rest.as_bytes().split(|byte| b"_.-".contains(byte)).all(|part| part.len() < 16));
            (!is_digest && !is_words)
                .then(|| Secret { range: found.name("secret").unwrap_or(found.get_match()).range(), name })
        })
    })
}
