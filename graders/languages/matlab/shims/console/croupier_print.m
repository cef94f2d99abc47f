function croupier_print(is_text, varargin)
  % fprintf for a format known to be plain, in few steps. `is_text` marks its %s conversions.
  values = varargin;
  if ~all(cellfun('isreal', values))
    are_strings = cellfun('isclass', values, 'string');
    if size_equal(are_strings, is_text) && ~any(are_strings > is_text)
      for k = find(are_strings)
        values{k} = croupier_plain(values{k});
      end
    end
    if ~all(cellfun('isreal', values))
      croupier_show(croupier_format(varargin{:}));
      return
    end
  end
  text = sprintf(values{:});
  if nnz(text == '.') ~= nnz(values{1} == '.')  % there may be a fraction, which MATLAB shows otherwise
    text = croupier_format(values{:});
  end
  croupier_show(text);
end
