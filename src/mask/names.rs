//! What the name of a key, variable, flag or header says of its value.

/// Words, or the ends of words, that name a credential wherever they stand in a name.
const PASSWORDS: &[&str] = &[
    "password",
    "passwords",
    "passwd",
    "passphrase",
    "passcode",
    "passwordhash",
    "bindpw",
    "pgpass",
    "netrc",
    "dockerconfigjson",
    "dockercfg",
    "requirepass",
    "storepass",
    "keypass",
    "dbpass",
    "adminpass",
    "rootpass",
];
/// The same, but only as whole words.
const SHORT_PASSWORDS: &[&str] = &["pass", "pw", "pwd", "psk"];
/// The value may also be the name of a Secret, or the words of an error.
const VAGUE: &[&str] = &["secret", "token", "credential", "credentials", "creds", "sessionid"];
/// Before `secret`, `token` or `key`, these leave no doubt.
const QUALIFIERS: &[&str] = &[
    "access",
    "account",
    "activation",
    "api",
    "app",
    "auth",
    "bearer",
    "client",
    "consumer",
    "cookie",
    "credential",
    "encryption",
    "id",
    "identity",
    "jwt",
    "licence",
    "license",
    "master",
    "private",
    "refresh",
    "routing",
    "sas",
    "secret",
    "security",
    "session",
    "shared",
    "signing",
    "subscription",
    "vault",
    "webhook",
];
/// A name that ends so is of something about a credential, such as where it is kept.
const ABOUT: &[&str] = &[
    "addr",
    "address",
    "age",
    "audience",
    "count",
    "degraded",
    "dir",
    "directory",
    "enabled",
    "endpoint",
    "expiration",
    "expiry",
    "file",
    "filename",
    "format",
    "host",
    "issuer",
    "length",
    "location",
    "mode",
    "name",
    "names",
    "namespace",
    "path",
    "policy",
    "port",
    "provider",
    "ref",
    "required",
    "seconds",
    "selector",
    "server",
    "size",
    "stdin",
    "timeout",
    "ttl",
    "type",
    "uri",
    "url",
    "user",
    "username",
    "version",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secrecy {
    Open,
    /// Secret if someone chose the name for a setting, such as a variable called `KEY` or `AUTH`.
    AsSetting,
    /// Secret unless the value looks like words or the name of an object.
    Likely,
    Certain,
}

/// `dbPassword2` is `db` and `password`.
fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = ' ';
    for letter in name.chars() {
        if !letter.is_ascii_alphabetic() || letter.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_ascii_alphabetic()) {
            word.push(letter.to_ascii_lowercase());
        }
        previous = letter;
    }
    words.retain(|word| !word.is_empty());
    words
}

pub fn secrecy(name: &str) -> Secrecy {
    // The prefix of a label or an annotation only says whose it is.
    let name = name.rsplit('/').next().unwrap_or_default();
    let words = words(name);
    let Some(last) = words.last().filter(|last| !ABOUT.contains(&last.as_str())) else { return Secrecy::Open };
    let has_ending = |endings: &[&str]| words.iter().any(|word| endings.iter().any(|ending| word.ends_with(ending)));
    let has_word = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));

    let joined = words.concat();
    let stem = ["id", "data", "base"].iter().find_map(|end| joined.strip_suffix(end)).unwrap_or(&joined);
    let before = ["secret", "token", "key"].iter().find_map(|noun| stem.strip_suffix(noun));
    let is_qualified = before.is_some_and(|before| QUALIFIERS.iter().any(|word| before.ends_with(word)));
    let lower = name.to_ascii_lowercase();
    let is_variable = lower.ends_with("_secret") || lower.ends_with("_token");

    if has_ending(PASSWORDS) || SHORT_PASSWORDS.contains(&last.as_str()) || is_qualified || is_variable {
        Secrecy::Certain
    } else if has_ending(VAGUE) || has_word(SHORT_PASSWORDS) || lower.contains("_key") || joined.ends_with("sessionid")
    {
        Secrecy::Likely
    } else if has_word(&["key", "keys", "auth", "authorization", "cookie", "secrets", "tokens", "pin", "salt"]) {
        Secrecy::AsSetting
    } else {
        Secrecy::Open
    }
}

#[test]
fn the_telling_word_may_stand_anywhere_unless_the_name_is_about_the_credential() {
    use Secrecy::*;
    let expected = [
        (Certain, &["DB_PW", "PASSWORD_ADMIN", "DB_PASSWORD_2", "db.password.txt", ".pgpass", "--activationkey"][..]),
        (Likely, &["TOKEN_CI", "imagePullSecret", "creds", "SSH_KEY"]),
        (AsSetting, &["Authorization", "AUTH_HEADER", "topologyKey"]),
        (Open, &["--password-file", "secretName", "AUTH_SERVICE_ADDR", "bypass", "keyboard", "token.example.io/rack"]),
    ];
    for (wanted, names) in expected {
        for name in names {
            assert_eq!(secrecy(name), wanted, "{name}");
        }
    }
}
