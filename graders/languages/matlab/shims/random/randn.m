function values = randn(varargin)
  if nargin && any(strcmp(varargin{1}, {'seed', 'state'}))
    return  % that seeds randn alone, which rolls no dice
  end
  values = sqrt(2) * erfinv(2 * max(rand(varargin{:}), eps) - 1);
end
