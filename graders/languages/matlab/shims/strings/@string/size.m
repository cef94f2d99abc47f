function varargout = size(self, varargin)
  [varargout{1:max(nargout, 1)}] = size(self.texts, varargin{:});
end
