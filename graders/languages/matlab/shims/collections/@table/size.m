function varargout = size(self, varargin)
  blank = zeros(max([0, cellfun(@height, self.columns)]), numel(self.columns));
  [varargout{1:max(nargout, 1)}] = size(blank, varargin{:});
end
