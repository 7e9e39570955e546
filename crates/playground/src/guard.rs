//! Keeps other websites from using this server through a visitor's browser.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;

/// Whether a request is addressed to this server.
///
/// A hostile site can point its own name at this machine, but cannot make a browser send an
/// address, `localhost` or the name given to `--host` in its place.
pub fn knows_host(headers: &HeaderMap, own_name: Option<&str>) -> bool {
    let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    authority.as_ref().map(Authority::host).is_some_and(|name| {
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || own_name.into_iter().chain(["localhost"]).any(|own| own.eq_ignore_ascii_case(name))
    })
}

/// Whether a request comes from this server's own page, or from no page.
pub fn is_own_origin(headers: &HeaderMap) -> bool {
    let host = headers.get(HOST).map(|host| host.as_bytes());
    headers
        .get(ORIGIN)
        .is_none_or(|origin| host.is_some() && origin.as_bytes().strip_prefix(b"http://") == host)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(host: &str, origin: Option<&str>) -> bool {
        let mut headers = HeaderMap::from_iter([(HOST, host.parse().unwrap())]);
        headers.extend(origin.map(|origin| (ORIGIN, origin.parse().unwrap())));
        knows_host(&headers, Some("classe.test")) && is_own_origin(&headers)
    }

    #[test]
    fn only_this_server_and_its_page_are_admitted() {
        for host in ["127.0.0.1:6174", "[::1]:80", "localhost:1", "classe.test:6174"] {
            assert!(admitted(host, None), "{host}");
            assert!(admitted(host, Some(&format!("http://{host}"))), "{host}");
            assert!(!admitted(host, Some("http://other.test")), "{host}");
            assert!(!admitted(host, Some("null")), "{host}");
        }
        assert!(!admitted("other.test:6174", Some("http://other.test:6174")));
        assert!(!admitted("localhost.other.test", None));
        assert!(!knows_host(&HeaderMap::new(), None));
    }
}
