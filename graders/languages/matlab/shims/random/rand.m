function values = rand(varargin)
  if nargin && any(strcmp(varargin{1}, {'seed', 'state', 'twister'}))
    rng(varargin{2:end});
    return
  end
  values = croupier_shape(varargin{:});
  values(:) = croupier_draws('unit', numel(values));
end
