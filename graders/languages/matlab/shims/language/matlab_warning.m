function varargout = matlab_warning(varargin)
  varargout(1:nargout) = {struct()};
  if nargin == 0 || ~ischar(varargin{1}) || any(strcmp(varargin{1}, {'on', 'off', 'query'}))
    return
  end
  has_identifier = nargin > 1 && ~isempty(regexp(varargin{1}, '^\w+(:\w+)+$', 'once'));
  croupier_show(['Warning: ' croupier_format(varargin{1 + has_identifier:end}) "\n"]);
end
