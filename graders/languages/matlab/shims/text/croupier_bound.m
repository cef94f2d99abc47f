function [first, last] = croupier_bound(text, bound)
  % Where a position or a piece of text lies in `text`.
  if isnumeric(bound)
    [first, last] = deal(bound);
    return
  end
  first = strfind(text, bound);
  if isempty(first)
    croupier_lacks('extracting around text that is not there');
  end
  first = first(1);
  last = first + numel(bound) - 1;
end
