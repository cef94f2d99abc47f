function values = rand(varargin)
  if nargin && ischar(varargin{1}) && any(strcmpi(varargin{1}, {'seed', 'state', 'twister'}))
    if nargin ~= 2 || isempty(varargin{2}) || ~isnumeric(varargin{2})
      croupier_lacks(sprintf('this form of `rand(''%s'')`', varargin{1}));
    end
    rng(abs(sum(varargin{2}(:))));  % the old forms also take a whole state
    return
  end
  values = croupier_shape(varargin{:});
  values(:) = croupier_draws('unit', numel(values));
end
