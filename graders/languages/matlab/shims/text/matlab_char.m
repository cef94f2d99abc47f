function text = matlab_char(value, varargin)
  % Octave's characters are bytes, so a wide one becomes UTF-8.
  if nargin > 1
    varargin = croupier_plain_cells([{value}, varargin]);
    text = char(varargin{:});
  elseif ~isnumeric(value) || all(value(:) < 128)
    text = char(value);
  elseif isrow(value)
    text = croupier_glyphs(native2unicode(typecast(uint16(value), 'uint8'), 'UTF-16LE'), 'in');
  else
    text = char(cellfun(@matlab_char, num2cell(value, 2), 'UniformOutput', false));
  end
end
