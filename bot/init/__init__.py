"""Draft a repository's first config from what its clone holds. docs/tutorial.md shows it in use.

`clone` lists and reads the files, in which `faq_pages`, `issue_forms` and `other_tools` each look for one thing.
`starter_config` and `workflow` make the texts to write, which `draft` gathers. `behaviour` and `summary` say what
comes of it.
"""
