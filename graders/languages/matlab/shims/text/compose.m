function texts = compose(template, varargin)
  conversions = numel(regexp(strrep(template, '%%', ''), '%', 'start'));
  if nargin == 2 && conversions == 1 && isnumeric(varargin{1})
    texts = arrayfun(@(value) croupier_format(template, value), varargin{1}, 'UniformOutput', false);
  elseif conversions == nargin - 1 && all(cellfun(@(value) ischar(value) || isscalar(value), varargin))
    texts = {croupier_format(template, varargin{:})};
  else
    croupier_lacks('`compose` of several arrays');
  end
end
