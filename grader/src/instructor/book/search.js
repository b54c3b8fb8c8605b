
// mdBook's index splits words only at spaces and hyphens, so it misses `b` in `A::b(c)`, and it
// ranks a page by how often it says a word. This puts the lesson that teaches a name first, then
// the name's entry in the reference, and adds the pages that the index misses.
(() => {
  const ranked = elasticlunr.Index.prototype.search;
  const bare = (name) => name.toLowerCase().replace(/\(.*|^[.`]+|`+$/g, "");

  elasticlunr.Index.prototype.search = function (query, options) {
    const sections = Object.entries(this.documentStore.docs).map(([ref, doc]) => ({ ref, doc }));
    const of = (page) => sections.filter(({ ref }) => search.doc_urls[ref].split("#")[0] === page);
    const wanted = bare(query) || query.toLowerCase();
    const says = ({ doc }, words) => doc.body.toLowerCase().indexOf(words);
    // Left to itself, a result would show the start of its section.
    const showing = ({ ref, doc }, body) => ({ ref, doc: { ...doc, body } });

    const entries = [
      ...NAMES.filter(({ names }) => names.some((name) => bare(name) === wanted)),
      ...NAMES.filter(({ names }) => names.some((name) => bare(name).split("::").includes(wanted))),
    ];
    const named = entries.flatMap(({ lesson, page, heading, line }) => {
      const taught = of(lesson).find((section) => says(section, wanted) >= 0) ?? of(lesson)[0];
      const listed = of(page).find(({ doc }) => doc.title === heading);
      return [taught, listed && showing(listed, line)].filter(Boolean);
    });
    const literal = sections
      .filter((section) => says(section, wanted) >= 0)
      .map((section) => {
        const { body } = section.doc;
        return showing(section, body.slice(body.lastIndexOf(" ", says(section, wanted)) + 1));
      });

    const seen = new Set();
    const results = [...named, ...ranked.call(this, query, options), ...literal];
    return results.filter(({ ref }) => !seen.has(ref) && seen.add(ref));
  };
})();
