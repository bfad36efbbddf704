//! Hides secrets in any text. Always on. A list of [`shapes`] will always trail, so two general nets
//! follow it: [`keyed`] and [`random`].

mod keyed;
mod names;
mod random;
mod secret;
mod shapes;

use std::borrow::Cow;
use std::cmp::Reverse;

use itertools::Itertools;
use secret::{Secret, compiled};

pub use keyed::{is_name, is_no_value};
pub use names::{Secrecy, secrecy};

/// In place of a whole value.
pub const MASKED: &str = "[masked secret]";

/// Keeps the number of lines.
pub fn mask(text: &str) -> Cow<'_, str> {
    let found = shapes::find(text).chain(keyed::find(text)).chain(keyed::blocks(text)).chain(random::find(text));
    let secrets =
        found.sorted_by_key(|secret| (secret.range.start, Reverse(secret.range.end))).coalesce(|mut one, next| {
            if next.range.start >= one.range.end {
                return Err((one, next));
            }
            one.range.end = one.range.end.max(next.range.end);
            Ok(one)
        });
    let (mut masked, mut done) = (String::new(), 0);
    for Secret { range, name } in secrets {
        let range = text.floor_char_boundary(range.start).max(done)..text.ceil_char_boundary(range.end);
        let lines = text[range.clone()]
            .split('\n')
            .map(|line| if line.is_empty() { String::new() } else { format!("[masked {name}]") });
        masked.extend([&text[done..range.start], &lines.format("\n").to_string()]);
        done = range.end;
    }
    if done == 0 { text.into() } else { (masked + &text[done..]).into() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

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
            ("oc login -u bob -phunter2 api", "oc login -u bob -p[masked password] api"),
            ("PASSWORD_ADMIN=a&b,c;d, next", "PASSWORD_ADMIN=[masked secret], next"),
            (r#"{"password":"{a\"b","user":"c"}"#, r#"{"password":"[masked secret]","user":"c"}"#),
            (
                "password: |\n  one two\n\n  three\nuser: bob",
                "password: |\n  [masked secret]\n\n  [masked secret]\nuser: bob",
            ),
            ("passwords:\n- one\n- two\nuser: bob", "passwords:\n- [masked secret]\n- [masked secret]\nuser: bob"),
            ("machine git login bob password tulip", "machine git login bob password [masked password]"),
            (r#"parse "http://bob:tulip": invalid port"#, r#"parse "http://bob:[masked password]": invalid port"#),
            (r#"{"name":"DB_PASSWORD","value":"x1"}"#, r#"{"name":"DB_PASSWORD","value":"[masked secret]"}"#),
            ("Authorization: Bearer abc123DEF456ghi ok", "Authorization: Bearer [masked token] ok"),
            ("got sha256~AbCdEfGhIjKlMnOp_-12.", "got [masked token]."),
            ("jwt eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln end", "jwt [masked token] end"),
            ("id AKIAABCDEFGHIJKLMNOP.", "id [masked cloud key]."),
            ("aws_secret_access_key = abcd/EFGH+1234 x", "aws_secret_access_key = [masked secret] x"),
            (r#"{\"clientSecret\":\"two words\"}"#, r#"{\"clientSecret\":\"[masked secret]\"}"#),
            (r#"{"auths":{"r":{"auth":"dXNlcjpwYXNz"}}}"#, r#"{"auths":{"r":{"auth":"[masked pull secret]"}}}"#),
            (
                "a -----BEGIN RSA PRIVATE KEY-----\nMIIB\n-----END RSA PRIVATE KEY----- b",
                "a [masked private key]\n[masked private key]\n[masked private key] b",
            ),
            ("cut -----BEGIN PRIVATE KEY-----\nMIIB", "cut [masked private key]\n[masked private key]"),
        ];
        for (text, expected) in cases {
            assert_eq!(mask(text), expected);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(20))]

        #[test]
        fn a_value_beside_a_secret_key_is_hidden_in_any_syntax(
            key in "password|DB_PASSWORD|clientSecret|bindPassword|api_key|auth-token|secret|token",
            value in "[A-Z][a-z]{4,7}[0-9]{4}[a-z!#]",
        ) {
            for syntax in [
                "K=V", "K: V", "K = V ok", "{User:a K:V Port:1}", "map[K:V region:eu]", r#"{\"K\":\"V\"}"#, "'K' => 'V'",
                "run --K V --all", r#"["--K","V"]"#, "- --K\n- V", "K:\n  V", "K: |\n2024-01-01T10:00:00Z   V", r"K:\n  V\n",
                "- name: K\n  value: V", "{Name:K Value:V}", r#"<p name="K" value="V"/>"#, "<K>V</K>", "('K', 'V')", "a%26K%3DV",
                "with K V failed", "the K is 'V'", "failed to get secret: K=V",
            ] {
                let text = syntax.replace("Value", "value").replace('K', &key).replace('V', &value);
                let masked = mask(&text);
                prop_assert!(!masked.contains(&value[..8]) && masked.lines().count() == text.lines().count(), "{masked}");
            }
        }

        #[test]
        fn a_long_random_string_is_hidden_without_any_key(value in "[A-Za-z0-9]{44}") {
            prop_assert_eq!(mask(&format!("rejected {value} as expired")).into_owned(), "rejected [masked random text] as expired");
        }
    }

    #[test]
    fn what_a_diagnosis_rests_on_is_left_alone() {
        let unpacking = "pods/5f1c0a7e93b24d68a1c7e0f35b9d2468ace013579bdf2468ace013579bzk4qx/logs";
        assert_eq!(mask(unpacking), unpacking);
        let digest = format!("docker://registry.example.com:5000/web@sha256:{}", "ab12".repeat(16));
        for text in [
            &digest,
            r#"secret "web-tls" not found"#,
            r#"secret "metrics-server-3g41mr2412eu" not found"#,
            "the first to expire is in Secret shop/adapter-4lmrqao1k963s, on Monday",
            "invalid bearer token, token lookup failed",
            "invalid username/password: unauthorized",
            "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory",
            "failed to get secret: secrets \"builder-token-x7k2p\" is forbidden",
            "couldn't find key password in Secret shop/db; secret=shop/orders-db-7f9c5",
            "automountServiceAccountToken: true, --password-file=/etc/db/password",
            "password authentication failed for user \"shop\"; wrong password: try again",
            "OAuthServerRouteEndpointAccessibleController_SyncError AWSEBSCSIDriverOperatorCR_Deploying",
            "rendered-worker-4509beb0ab401d71fa4a5cd94a55c9a7 41501153-9582-48be-81b7-2e1126251b51",
            "olm.og.global-operators.admin-3gjDVezhGPF6RBtOOpjEpDpKqO39v3NK8r4hmc",
            "/subscriptions/41501153-9582-48be-81b7-2e1126251b51/resourceGroups/x7k2p-rg/providers/Microsoft.Compute/v1",
            "4.18.0-0.nightly-2024-10-24-124520 k8s.io/client-go@v0.31.1/tools/cache/reflector.go:243",
        ] {
            assert_eq!(mask(text), text);
        }
    }
}
