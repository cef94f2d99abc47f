function [groups, first, which] = matlab_unique(values, varargin)
  % Octave gives the last place of each value, as rows, and has no third result with 'stable'.
  if nargout < 2 || any(strcmp(varargin, 'rows'))
    if nargout > 1
      croupier_lacks('the places that `unique` gives for rows');
    end
    groups = unique(values, varargin{:});
    return
  end
  [groups, first, which] = unique(values, merge(any(strcmp(varargin, 'last')), 'last', 'first'));
  if any(strcmp(varargin, 'stable'))
    [first, order] = sort(first);
    groups = groups(order);
    [~, which] = ismember(which, order);
  end
  first = first(:);
  which = which(:);
end
