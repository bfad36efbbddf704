//! However a gather is packed or saved, its result is the same.

use std::io::{Cursor, Read, Write};

use crate::gather::*;
use crate::run::*;

fn zip(gather: &Gather) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in &gather.0 {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn all(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn every_container_gives_the_folders_result_from_a_file_and_from_stdin() {
    let (gather, expected) = (Gather::stuck(), triage(fixture("stuck-update")));
    let tar = gather.tar();
    let containers = [
        gzip(&tar),
        gzip(&gzip(&tar)),
        all(liblzma::read::XzEncoder::new(tar.as_slice(), 1)),
        all(bzip2::read::BzEncoder::new(tar.as_slice(), bzip2::Compression::fast())),
        zstd::encode_all(tar.as_slice(), 1).unwrap(),
        zip(&gather),
        tar,
    ];
    // On a pipe, bsdtar fills its last block with zeros.
    let padded = [0, 2, 3, 4].map(|packed| [&containers[packed][..], &[0; 5000]].concat());
    for bytes in containers.into_iter().chain(padded) {
        assert_eq!(json(mgtriage().arg("-").write_stdin(bytes.clone())), expected);
        assert_eq!(triage_bytes(bytes), expected);
    }
}

#[test]
fn a_path_continues_through_archives() {
    let inner = Gather::default().with("must-gather.tar", gzip(&Gather::stuck().tar()));
    let result = Gather::default().with("case 7/upload.zip", zip(&inner)).triage();
    assert_eq!(result["findings"][0]["evidence"][0]["path"], format!("case 7/upload.zip/must-gather.tar/{EVENTS}"));
}

#[test]
fn files_as_people_save_them_give_the_same_findings() {
    let utf16 = |text: String| {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let savers: [&dyn Fn(String) -> Vec<u8>; 4] =
        [&|text| text.replace('\n', "\r\n").into(), &|text| format!("\u{feff}{text}").into(), &utf16, &|text| {
            gzip(text.as_bytes())
        }];
    let expected = triage(fixture("stuck-update"));
    for save in savers {
        assert_eq!(Gather::stuck().each(save).triage(), expected);
    }
}

#[test]
fn a_wrapper_may_be_deep_and_oddly_named() {
    let result = Gather::stuck().under("Fall 12 – März/namespaces/must-gather.local.1/image").triage();
    assert_eq!(causes(&result), [DOWNLOADS]);
}

#[test]
fn a_pasted_terminal_session_is_read_with_its_lines_intact() {
    let gather = Gather::stuck();
    let paste =
        |prompt: &str, path| format!("{prompt} oc get it -o yaml\n{}", gather.text(path).trim_start_matches("---\n"));
    let pasted = [
        paste("[core@bastion ~]$", VERSION),
        paste("me@laptop:~/case$", PODS),
        paste(r"PS C:\case>", EVENTS),
        "$ \n".to_owned(),
    ]
    .concat();
    let result = triage_bytes(pasted.clone().into());
    assert_eq!((causes(&result)[0].as_str(), problems(&result)), (DOWNLOADS, vec![]));
    let line = result["findings"][0]["evidence"][0]["line"].as_u64().unwrap() as usize;
    assert_holds(pasted.lines().nth(line - 1).unwrap(), "message: 'Failed to pull image");
}

#[test]
fn several_documents_may_share_a_file() {
    let documents: Vec<u8> = Gather::stuck().without(".log").without("timestamp").0.into_values().flatten().collect();
    assert_eq!(causes(&triage_bytes(documents)), [DOWNLOADS]);
}

#[test]
fn output_that_was_appended_fenced_or_logged_over_is_read_whole() {
    let lists = [OPERATORS, PODS, EVENTS].map(|path| Gather::stuck().text(path).replace("---\n", "")).concat();
    for text in
        [format!("```yaml\n{lists}```\n"), format!("I0312 10:00:00.000000 1 request.go:1] Waited for 1s\n{lists}")]
    {
        let result = triage_bytes(text.into());
        assert_eq!(
            (causes(&result), problems(&result), items(&result["operators"]).len()),
            (vec![DOWNLOADS.to_owned()], vec![], 8)
        );
    }
}

#[test]
fn a_log_may_have_a_pod_prefix_or_be_a_cut_gzip() {
    let log = std::fs::read_to_string(fixture("cvo-4.3.log")).unwrap();
    let packed = gzip(log.as_bytes());
    for bytes in [log.replace("I0312", "[pod/cvo/cvo] I0312").into(), packed[..packed.len() - 8].to_vec()] {
        assert_eq!(causes(&triage_bytes(bytes)), causes(&triage(fixture("cvo-4.3.log"))));
    }
}
