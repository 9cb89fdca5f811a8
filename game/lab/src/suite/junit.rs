//! Test results as JUnit XML, which build servers read.

use super::{TestResult, Verdict};
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::Writer;
use std::io;

pub fn junit_xml(results: &[TestResult]) -> Vec<u8> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    write_suites(&mut xml, results).expect("writing to memory cannot fail");
    xml.into_inner()
}

fn write_suites(xml: &mut Writer<Vec<u8>>, results: &[TestResult]) -> io::Result<()> {
    let count = |verdict| {
        results
            .iter()
            .filter(|it| it.verdict == verdict)
            .count()
            .to_string()
    };
    let totals = [
        ("name", "shadow-raiders".to_owned()),
        ("tests", results.len().to_string()),
        ("failures", count(Verdict::Failed)),
        ("errors", count(Verdict::Error)),
        (
            "time",
            format!("{:.3}", results.iter().map(|it| it.seconds).sum::<f32>()),
        ),
    ];
    let totals = || totals.iter().map(|(key, value)| (*key, value.as_str()));
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attributes(totals())
        .write_inner_content(|xml| {
            let suite = xml.create_element("testsuite").with_attributes(totals());
            suite
                .write_inner_content(|xml| results.iter().try_for_each(|it| write_case(xml, it)))?;
            Ok(())
        })?;
    Ok(())
}

fn write_case(xml: &mut Writer<Vec<u8>>, result: &TestResult) -> io::Result<()> {
    let case = xml.create_element("testcase").with_attributes([
        ("name", legal(&result.file.to_string_lossy()).as_str()),
        ("classname", &result.kind.to_string()),
        ("time", &format!("{:.3}", result.seconds)),
    ]);
    let tag = match result.verdict {
        Verdict::Passed => return case.write_empty().map(drop),
        Verdict::Failed => "failure",
        Verdict::Error => "error",
    };
    let text = legal(&result.messages.join("\n"));
    case.write_inner_content(|xml| {
        let first_line = ("message", text.lines().next().unwrap_or_default());
        xml.create_element(tag)
            .with_attribute(first_line)
            .write_text_content(BytesText::new(&text))?;
        Ok(())
    })?;
    Ok(())
}

/// Replaces the characters that XML 1.0 cannot hold even when they are escaped.
fn legal(text: &str) -> String {
    let is_illegal = |it| matches!(it, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_illegal, "\u{fffd}")
}
