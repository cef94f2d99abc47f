function [text, complaint] = croupier_fill(stops, is_text, varargin)
  % sprintf in few steps, for a plain format with that many full stops. `is_text` marks its %s conversions.
  values = varargin;
  complaint = '';
  if cellfun('isreal', values)
    text = sprintf(values{:});
  else
    are_strings = cellfun('isclass', values, 'string');
    if size_equal(are_strings, is_text) && ~any(are_strings > is_text)
      for k = find(are_strings)
        values{k} = croupier_plain(values{k});
      end
    end
    if ~all(cellfun('isreal', values))
      text = croupier_format(varargin{:});
      return
    end
    text = sprintf(values{:});
  end
  if nnz(text == '.') ~= stops  % there may be a fraction, which MATLAB shows otherwise
    text = croupier_format(values{:});
  end
end
