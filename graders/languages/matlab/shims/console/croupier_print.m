function croupier_print(is_text, varargin)
  % fprintf for a format known to be plain, in few steps. `is_text` marks its %s conversions.
  if cellfun('isreal', varargin)
    text = sprintf(varargin{:});
  else
    are_strings = cellfun('isclass', varargin, 'string');
    if size_equal(are_strings, is_text) && ~any(are_strings > is_text)
      values = varargin;
      for k = find(are_strings)
        values{k} = croupier_plain(values{k});
      end
      if cellfun('isreal', values)
        croupier_show(sprintf(values{:}));
        return
      end
    end
    text = croupier_format(varargin{:});
  end
  croupier_show(text);
end
