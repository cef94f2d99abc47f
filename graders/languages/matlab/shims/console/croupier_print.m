function croupier_print(stops, is_text, varargin)
  % fprintf for a plain format: see croupier_fill. Most lines need neither that nor croupier_show.
  if cellfun('isreal', varargin)
    text = sprintf(varargin{:});
    if nnz(text == '.' | text < 32 & text > 13) == stops
      fputs(1, text);
      return
    end
  end
  croupier_show(croupier_fill(stops, is_text, varargin{:}));
end
