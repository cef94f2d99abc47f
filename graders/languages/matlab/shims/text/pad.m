function text = pad(text, varargin)
  width = max(strlength(text)(:));
  if nargin > 1 && isnumeric(varargin{1})
    width = varargin{1};
    varargin(1) = [];
  end
  [side, filler] = croupier_side('right', varargin);
  share = struct('left', 1, 'right', 0, 'both', 0.5).(side);
  padded = @(one, room) [repmat(filler, 1, floor(room * share)), one, repmat(filler, 1, ceil(room * (1 - share)))];
  text = croupier_each(@(one) padded(one, max(0, width - numel(one))), text);
end
