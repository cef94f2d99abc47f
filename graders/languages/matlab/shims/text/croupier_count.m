function counts = croupier_count(text, patterns, before, after, options)
  % How often any of the patterns occurs in each text, between two regular expressions.
  options = croupier_options(struct('IgnoreCase', false), options);
  expression = [merge(logical(options.IgnoreCase), '(?i)', ''), before, croupier_any_of(patterns), after];
  counts = croupier_each(@(one) numel(regexp(['>', one], expression, 'start', 'emptymatch')), text);
  if iscell(counts)
    counts = reshape([counts{:}], size(counts));
  end
end
